#include "tests/support/test.hpp"

#include <sys/wait.h>

#include <cstdio>
#include <cstdlib>
#include <filesystem>

#include "core/files.hpp"
#include "core/simd.hpp"

namespace nonet::test {
namespace {

struct ScratchFolder {
  std::string path = std::filesystem::temp_directory_path() / "nonet-test-XXXXXX";

  ScratchFolder() {
    if (mkdtemp(path.data()) == nullptr) throw std::runtime_error("cannot make " + path);
  }
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }
};

class VectorPathCap {
 public:
  explicit VectorPathCap(SimdPath path) {
    if (const char* cap = std::getenv("NONET_SIMD")) before_ = cap;
    setenv("NONET_SIMD", std::string(simd_name(path)).c_str(), 1);
  }
  ~VectorPathCap() { setenv("NONET_SIMD", before_.c_str(), 1); }

 private:
  std::string before_;
};

}  // namespace

std::string input_error(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return {};
}

std::string scratch_path(const std::string& name) {
  static const ScratchFolder folder;
  return folder.path + "/" + name;
}

std::string scratch_file(const std::string& name, const std::string& content) {
  write_file(scratch_path(name), content);
  return scratch_path(name);
}

std::string sample_path(const std::string& name) { return NONET_SOURCE_DIR "/tests/samples/" + name; }

std::string shared_path(const std::string& name) {
  const char* chosen = std::getenv("NONET_SHARED");
  const auto folder = std::filesystem::path(NONET_SOURCE_DIR) / (chosen != nullptr ? chosen : "../shared");
  if (!std::filesystem::is_directory(folder)) {
    constexpr int skipped = 77;
    std::printf("skipped: there is no folder %s\n", folder.c_str());
    std::exit(skipped);
  }
  return folder / name;
}

void on_each_vector_path(const std::function<void()>& action) {
  for (const SimdPath path : simd_paths) {
    const VectorPathCap cap(path);
    INFO("vector path " << std::string(simd_name(path)));
    if (simd_path() == path) action();
  }
}

Run run_shell(const std::string& script, const std::string& input) {
  const std::string out = scratch_path("run.out");
  const std::string err = scratch_path("run.err");
  const std::string line = "nonet='" NONET_PROGRAM "'; { " + script + "\n} <'" +
                           scratch_file("run.in", input) + "' >'" + out + "' 2>'" + err + "'";
  // NOLINTNEXTLINE(bugprone-command-processor): tests run the program as a user's shell does.
  const int status = std::system(line.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_bytes(out), read_bytes(err)};
}

Run run_nonet(const std::string& arguments, const std::string& input) {
  return run_shell("\"$nonet\" " + arguments, input);
}

}  // namespace nonet::test
