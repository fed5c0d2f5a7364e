#pragma once

#include <array>
#include <string_view>

namespace nonet {

// The 128-bit path is SSE4 on x86 and NEON on Arm.
enum class SimdPath { scalar, bits128, avx2, avx512 };

// Narrowest first.
inline constexpr std::array simd_paths = {SimdPath::scalar, SimdPath::bits128, SimdPath::avx2,
                                          SimdPath::avx512};

// The widest path that the processor has and NONET_SIMD allows. Throws InputError for an unknown cap.
SimdPath simd_path();
std::string_view simd_name(SimdPath path);

}  // namespace nonet
