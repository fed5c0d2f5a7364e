// Copies out the classroom page, which cmake/classroom.cmake builds and installs.
#include <filesystem>

#include "apps/cli/dispatch.hpp"
#include "core/errors.hpp"
#include "core/files.hpp"
#include "core/system.hpp"

namespace nonet::cli {
namespace {

// Looked for from the program's own place, so that an installed tree may be moved.
std::string find_page() {
  std::error_code ignored;
  const std::filesystem::path folder = program_folder();
  for (const auto& page : {folder / "classroom" / "classroom.html", folder / NONET_PAGE_FROM_PROGRAM,
                           folder / ".." / "nonet" / "classroom.html",  // In the wheel.
                           std::filesystem::path(NONET_INSTALLED_PAGE)}) {
    if (std::filesystem::is_regular_file(page, ignored)) return page.string();
  }
  throw InputError(
      "this copy of nonet was built without the classroom page. In the source folder, run "
      "'./run.sh classroom', or configure with -DNONET_CLASSROOM=ON; both use Emscripten and npm");
}

Exit run_classroom(Call& call) {
  const std::string path = call.text("--output");
  const std::string page = read_bytes(find_page());
  write_file(path, page);
  if (path == "-") return Exit::answered;
  if (call.json()) {
    call.print_json(Json().set("output", path).set("bytes", page.size()));
  } else {
    call.print_line("Wrote " + path + ". Open it in a browser; it needs no network.");
  }
  return Exit::answered;
}

}  // namespace

Command classroom_command() {
  return {.name = "classroom",
          .summary = "Write the classroom page: Sudoku, Nim and their mathematics in one offline file",
          .options = {{.name = "--output",
                       .help = "Where to write it; - is standard output",
                       .value = "FILE.html",
                       .fallback = "classroom.html",
                       .alias = "-o"}},
          .examples = {"classroom --output sudoku.html"},
          .run = run_classroom};
}

}  // namespace nonet::cli
