#include "bench/paths.hpp"

#include <algorithm>
#include <filesystem>
#include <limits>

namespace nonet::bench {

std::vector<SimdPath> available_paths() {
  return {simd_paths.begin(), std::upper_bound(simd_paths.begin(), simd_paths.end(), simd_path())};
}

std::vector<PathTiming> time_on_each_path(const std::vector<std::string>& command, std::int64_t turns) {
  std::vector<PathTiming> timings;
  for (const SimdPath path : available_paths()) timings.push_back({path, {}});
  for (std::int64_t turn = 0; turn < turns || (turn < 3 * turns && !slower_paths(timings).empty()); ++turn) {
    for (PathTiming& timing : timings) {
      std::vector<std::string> capped = {"/usr/bin/env", "NONET_SIMD=" + std::string(simd_name(timing.path))};
      capped.insert(capped.end(), command.begin(), command.end());
      capped.insert(capped.end(), {"--threads", "1"});
      timing.best.merge(measure(capped));
      std::filesystem::remove("shard.journal");  // Or the next turn would resume it.
    }
  }
  return timings;
}

std::vector<std::string> slower_paths(const std::vector<PathTiming>& timings) {
  // Some kernels are the same code on two paths, and their times differ by chance.
  constexpr double noise = 1.1;
  std::vector<std::string> slower;
  double fastest = std::numeric_limits<double>::infinity();
  for (const PathTiming& timing : timings) {
    if (timing.best.cpu_seconds > noise * fastest) slower.emplace_back(simd_name(timing.path));
    fastest = std::min(fastest, timing.best.cpu_seconds);
  }
  return slower;
}

}  // namespace nonet::bench
