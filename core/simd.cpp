#include "core/simd.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "core/errors.hpp"
#include "core/text.hpp"

namespace nonet {
namespace {

// A cap is a width, so each holds on every processor, and one job script serves a mixed cluster.
constexpr std::pair<std::string_view, SimdPath> simd_caps[] = {{"scalar", SimdPath::scalar},
                                                               {"sse4", SimdPath::bits128},
                                                               {"neon", SimdPath::bits128},
                                                               {"avx2", SimdPath::avx2},
                                                               {"avx512", SimdPath::avx512}};

SimdPath widest_path() {
#if defined(__x86_64__)
  if (!__builtin_cpu_supports("sse4.2") || !__builtin_cpu_supports("popcnt")) return SimdPath::scalar;
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("fma")) {
    return SimdPath::bits128;
  }
  const bool wide = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
                    __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw");
  return wide ? SimdPath::avx512 : SimdPath::avx2;
#elif defined(__aarch64__)
  return SimdPath::bits128;
#else
  return SimdPath::scalar;
#endif
}

}  // namespace

SimdPath simd_path() {
  const char* cap = std::getenv("NONET_SIMD");
  if (cap == nullptr || *cap == '\0') return widest_path();
  for (const auto& [name, path] : simd_caps) {
    if (name == cap) return std::min(path, widest_path());
  }
  std::vector<std::string> names;
  for (const auto& known : simd_caps) names.emplace_back(known.first);
  throw InputError("NONET_SIMD: " + unknown_name("vector path", cap, names));
}

std::string_view simd_name(SimdPath path) {
#if defined(__aarch64__)
  if (path == SimdPath::bits128) return "neon";
#endif
  const auto names_it = [&](const auto& cap) { return cap.second == path; };
  return std::find_if(std::begin(simd_caps), std::end(simd_caps), names_it)->first;
}

}  // namespace nonet
