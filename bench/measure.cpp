#include "bench/measure.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <fstream>

#include "core/errors.hpp"
#include "core/files.hpp"
#include "core/limits.hpp"
#include "core/random.hpp"
#include "core/system.hpp"
#include "core/text.hpp"

namespace nonet::bench {
namespace {

double seconds(const timeval& time) {
  return static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
}

// Also removes the file, so that the next command is not charged for emptying it.
void collect_output(Measurement& measurement) {
  std::ifstream file("bench.out", std::ios::binary);
  for (std::string piece(1 << 20, ' '); file.read(piece.data(), piece.size()).gcount() > 0;) {
    const std::string_view text(piece.data(), file.gcount());
    if (measurement.output.empty()) measurement.output = text;
    measurement.output_hash = mix_bits(measurement.output_hash) + std::hash<std::string_view>()(text);
  }
  unlink("bench.out");
}

}  // namespace

void Measurement::merge(const Measurement& other) {
  if (wall_seconds == 0) *this = other;
  cpu_seconds = std::min(cpu_seconds, other.cpu_seconds);
  wall_seconds = std::min(wall_seconds, other.wall_seconds);
  peak_bytes = std::max(peak_bytes, other.peak_bytes);
}

Measurement measure(const std::vector<std::string>& command, const std::string& input) {
  std::vector<std::string> words = command;
  std::vector<char*> arguments(words.size() + 1);
  std::transform(words.begin(), words.end(), arguments.begin(),
                 [](std::string& word) { return word.data(); });
  write_file("bench.in", input);
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, "bench.in", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, "bench.out", O_WRONLY | O_CREAT | O_TRUNC, 0600);
  posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, "bench.err", O_WRONLY | O_CREAT | O_TRUNC, 0600);

  reset_peak_bytes();
  const double start = steady_seconds();
  pid_t child = 0;
  const int error = posix_spawn(&child, arguments[0], &streams, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&streams);
  if (error != 0) throw InputError(command[0] + ": cannot run: " + std::strerror(error));
  int status = 0;
  rusage usage{};
  wait4(child, &status, 0, &usage);
  const double wall = steady_seconds() - start;
  if (status != 0) throw InputError(join(command, " ") + " failed: " + read_bytes("bench.err"));
  Measurement measurement{seconds(usage.ru_utime) + seconds(usage.ru_stime), wall,
                          1024.0 * static_cast<double>(usage.ru_maxrss), "", 0};
  collect_output(measurement);
  return measurement;
}

}  // namespace nonet::bench
