// Uses nothing else of nonet, so that the launcher of the self-contained executable can take it alone.
#include "core/system.hpp"

#include <sys/mman.h>
#include <sys/resource.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <limits>
#include <memory>
#include <sstream>

namespace nonet {
namespace {

std::filesystem::path loaded_file() {
  std::error_code ignored;
  return std::filesystem::canonical("/proc/self/exe", ignored);
}

}  // namespace

std::string program_file() {
  const char* const launcher = std::getenv(launcher_variable);
  return launcher != nullptr ? launcher : loaded_file().string();
}

std::string program_folder() { return loaded_file().parent_path().string(); }

std::string processor_model() {
  std::ifstream processors("/proc/cpuinfo");
  for (std::string line; std::getline(processors, line);) {
    if (!line.starts_with("model name")) continue;
    line.erase(line.find_last_not_of(' ') + 1).erase(0, line.find(':') + 1);
    return line.erase(0, line.find_first_not_of(' '));
  }
  return "";
}

double control_group_bytes() {
  double least = std::numeric_limits<double>::infinity();
  // Every group from the root down to this process's own may have a limit.
  const auto descend = [&](std::string folder, const std::string& group, const char* file) {
    std::istringstream parts(group);
    for (std::string part; std::getline(parts, part, '/');) {
      folder += part + "/";
      if (double limit = 0; std::ifstream(folder + file) >> limit) least = std::min(least, limit);
    }
  };
  std::ifstream groups("/proc/self/cgroup");
  for (std::string number, controller, group; std::getline(groups, number, ':') &&
                                              std::getline(groups, controller, ':') &&
                                              std::getline(groups, group);) {
    if (controller.empty()) descend("/sys/fs/cgroup", group, "memory.max");
    if (controller == "memory") descend("/sys/fs/cgroup/memory", group, "memory.limit_in_bytes");
  }
  return least;
}

double peak_bytes() {
  // Linux's getrusage() would include the peak of the process that started this one.
  std::ifstream status("/proc/self/status");
  for (std::string word; status >> word;) {
    if (double kilobytes = 0; word == "VmHWM:" && status >> kilobytes) return 1024 * kilobytes;
  }
  rusage usage = {};
  getrusage(RUSAGE_SELF, &usage);
  return 1024.0 * static_cast<double>(usage.ru_maxrss);
}

void reset_peak_bytes() { std::ofstream("/proc/self/clear_refs") << "5"; }

void advise_huge_pages([[maybe_unused]] void* begin, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
  constexpr std::size_t page = std::size_t{2} << 20;
  if (std::align(page, page, begin, bytes) != nullptr) madvise(begin, bytes / page * page, MADV_HUGEPAGE);
#endif
}

}  // namespace nonet
