// All that nonet asks of Linux beyond POSIX. Each function has an answer for a system that cannot tell.
#pragma once

#include <cstddef>
#include <string>

namespace nonet {

// The file that starts this program again, and the folder that its code was loaded from. Empty if unknown.
// Under the self-contained executable they are that executable, and the folder into which it unpacks.
std::string program_file();
std::string program_folder();

// The variable in which the self-contained executable names itself.
inline constexpr const char* launcher_variable = "NONET_LAUNCHER";

// Empty if unknown.
std::string processor_model();

// The least memory limit of this process's control groups, where Slurm puts a job's. Infinite if there is
// none.
double control_group_bytes();

// The most memory that this process has held.
double peak_bytes();
// Starts that peak afresh, since a child's begins at its parent's.
void reset_peak_bytes();

// Asks the system to back untouched memory with large pages, which speeds up random reads of a large table.
// Does nothing where there are none.
void advise_huge_pages(void* begin, std::size_t bytes);

}  // namespace nonet
