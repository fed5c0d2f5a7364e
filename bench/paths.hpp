// Times one command on each vector path.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "bench/measure.hpp"
#include "core/simd.hpp"

namespace nonet::bench {

struct PathTiming {
  SimdPath path;
  Measurement best;
};

// Those that the processor has and NONET_SIMD allows, narrowest first.
std::vector<SimdPath> available_paths();

// On one thread, with the paths taking turns. While one looks slower, all get up to twice as many turns more.
std::vector<PathTiming> time_on_each_path(const std::vector<std::string>& command, std::int64_t turns);

// The names of the paths that are slower than a narrower one, by more than noise.
std::vector<std::string> slower_paths(const std::vector<PathTiming>& timings);

}  // namespace nonet::bench
