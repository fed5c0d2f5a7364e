#pragma once

#include <string>

namespace nonet {

std::string version();
// "scalar", "sse4", "neon", "avx2" or "avx512": the widest that the processor has and NONET_SIMD allows.
std::string vector_path();

}  // namespace nonet
