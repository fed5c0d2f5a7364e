// The self-contained executable. Distributions ship no static archive of cgraph or libharu, and iconv loads
// its encodings at run time, so nonet cannot be linked statically. This launcher can. It carries the program
// with its loader and libraries, unpacks them once into a private folder, and becomes the program.
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>
#include <system_error>
#include <vector>

#include "core/system.hpp"

// packaging/executable.sh writes these. A file with no name ends the list.
struct PackedFile {
  const char* name;
  const char* bytes;
  std::size_t size;
};
extern "C" const PackedFile packed_files[];
extern "C" const char packed_digest[];

namespace {

namespace fs = std::filesystem;

void require(bool succeeded) {
  if (!succeeded) throw std::system_error(errno, std::generic_category());
}

// A node's own disk comes first, so that a thousand tasks do not all turn to the shared one.
std::vector<fs::path> places() {
  std::vector<fs::path> found;
  const auto add = [&](const char* base, const char* below) {
    if (base != nullptr && *base == '/') found.push_back(fs::path(base) / below);
  };
  add(std::getenv("TMPDIR"), "");
  add("/tmp", "");
  add(std::getenv("XDG_CACHE_HOME"), "");
  add(std::getenv("HOME"), ".cache");
  return found;
}

// What is in this folder gets run, so nobody else may have made it or be able to write there.
void make_private_folder(const fs::path& folder) {
  if (folder.string().find_first_of(":;$") != std::string::npos)
    throw std::runtime_error("the loader cannot take a path with ':', ';' or '$'");
  fs::create_directories(folder.parent_path());
  require(mkdir(folder.c_str(), S_IRWXU) == 0 || errno == EEXIST);
  struct stat status = {};
  require(lstat(folder.c_str(), &status) == 0);
  if (!S_ISDIR(status.st_mode) || status.st_uid != geteuid() || (status.st_mode & (S_IWGRP | S_IWOTH)) != 0)
    throw std::runtime_error("it is not a private folder of this user");
}

// A file gets its name only when it is whole, and by a link, which never replaces one that another task is
// running. Each is looked for at every start, since cleaners of /tmp remove single files.
void unpack(const PackedFile& file, const fs::path& folder) {
  const fs::path path = folder / file.name;
  std::error_code absent;
  if (fs::file_size(path, absent) == file.size) return;
  if (!absent) fs::remove(path);
  fs::create_directories(path.parent_path());
  std::string draft = path.string() + ".XXXXXX";
  const int descriptor = mkstemp(draft.data());
  require(descriptor >= 0);
  const std::unique_ptr<const char, int (*)(const char*)> remover(draft.c_str(), unlink);
  // Closed before it has its name, since Linux refuses to run a file that is open for writing.
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream(fdopen(descriptor, "w"), std::fclose);
  require(stream && std::fwrite(file.bytes, 1, file.size, stream.get()) == file.size &&
          std::fflush(stream.get()) == 0 && fchmod(descriptor, S_IRWXU) == 0 && fsync(descriptor) == 0);
  stream.reset();
  require(link(draft.c_str(), path.c_str()) == 0 || errno == EEXIST);
}

// The loader is unpacked as "nonet", which is then the name of the process.
void become_program(const fs::path& folder, char** first, char** last) {
  std::string loader = folder / "nonet";
  std::string option = "--library-path";
  std::string libraries = folder / "lib";
  std::string program = folder / "program";
  std::vector<char*> arguments = {loader.data(), option.data(), libraries.data(), program.data()};
  arguments.insert(arguments.end(), first, last);
  arguments.push_back(nullptr);
  require(setenv("GCONV_PATH", (folder / "gconv").c_str(), 1) == 0);
  require(execv(loader.c_str(), arguments.data()) == 0);
}

}  // namespace

int main(int argc, char** argv) {
  // The system's own libraries do not fit the C library that is carried here.
  for (const char* variable : {"LD_PRELOAD", "LD_AUDIT", nonet::launcher_variable}) unsetenv(variable);
  setenv(nonet::launcher_variable, nonet::program_file().c_str(), 1);

  std::string failures;
  for (const fs::path& place : places()) {
    const fs::path own = place / ("nonet-" + std::to_string(geteuid()));
    try {
      make_private_folder(own);
      for (const PackedFile* file = packed_files; file->name != nullptr; ++file)
        unpack(*file, own / packed_digest);
      become_program(own / packed_digest, argv + 1, argv + argc);
    } catch (const std::system_error& error) {
      failures += "  " + own.string() + ": " + error.code().message() + "\n";
    } catch (const std::exception& error) {
      failures += "  " + own.string() + ": " + error.what() + "\n";
    }
  }
  std::fprintf(stderr,
               "nonet: cannot unpack and start itself. Set TMPDIR to a folder in which you may write and run "
               "programs.\n%s",
               failures.c_str());
  return 2;
}
