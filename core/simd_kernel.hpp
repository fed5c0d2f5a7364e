// Compiles a source file once for each vector path, with Highway's headers and none of its library.
// docs/architecture.md shows the outline of such a file.
#pragma once

#include <array>

#include "core/simd.hpp"

// Only the paths of SimdPath are compiled. Each of Highway's targets is a bit, and the newer ones are lower.
#if defined(__aarch64__)
// That leaves out SVE, whose vectors have no fixed size and so cannot be held in arrays.
#define HWY_DISABLED_TARGETS (HWY_NEON - 1)
// Every such processor has NEON, so Highway would leave out the scalar path.
#define HWY_COMPILE_ALL_ATTAINABLE
#define NONET_KERNEL_128(name) &HWY_STATIC_DISPATCH(name)
#else
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | (HWY_AVX3 - 1))
// No kernel uses these, and some processors with SSE4 lack them.
#define HWY_DISABLE_PCLMUL_AES
#define NONET_KERNEL_128(name) HWY_CHOOSE_SSE4(name)
#endif

namespace nonet {

// `wider` has the versions for the other paths, in order. One is null if the compiler's options ruled it out.
template <class Kernel>
Kernel choose_kernel(Kernel scalar, const std::array<decltype(scalar), simd_paths.size() - 1>& wider) {
  for (auto path = static_cast<std::size_t>(simd_path()); path > 0; --path) {
    if (wider[path - 1] != nullptr) return wider[path - 1];
  }
  return scalar;
}

}  // namespace nonet

// The version of `name` for the path in use. It reads the environment, so call it outside hot loops.
#define NONET_KERNEL(name)                          \
  ::nonet::choose_kernel(HWY_CHOOSE_FALLBACK(name), \
                         {NONET_KERNEL_128(name), HWY_CHOOSE_AVX2(name), HWY_CHOOSE_AVX3(name)})
