// Vectors of residues, held in doubles. A residue modulo p is any whole number of its class between -p and p.
// Include this after hwy/highway.h: it is read once for each vector path.
#if defined(NONET_RESIDUE_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef NONET_RESIDUE_LANES
#undef NONET_RESIDUE_LANES
#else
#define NONET_RESIDUE_LANES
#endif

#include <hwy/highway.h>

#include <cstdint>

#include "latin/signs/lane_array.hpp"

HWY_BEFORE_NAMESPACE();
namespace nonet::latin::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using RealTag = hn::CappedTag<double, most_real_lanes>;
using Reals = hn::Vec<RealTag>;

// The whole number nearest to a x b, which must be below 2^51 in size.
HWY_INLINE Reals rounded_product(Reals a, Reals b) {
  const Reals no_fraction = hn::Set(RealTag(), 0x1.8p52);
  return hn::Sub(hn::MulAdd(a, b, no_fraction), no_fraction);
}

HWY_INLINE Reals sum_modulo(Reals a, Reals b, Reals prime, Reals reciprocal) {
  const Reals sum = hn::Add(a, b);
  return hn::NegMulAdd(rounded_product(sum, reciprocal), prime, sum);
}

// a x b - quotient x divisor, for whole numbers, where that is below 2^52 in size and a x b below 2^104.
HWY_INLINE Reals remainder_of_product(Reals a, Reals b, Reals quotient, Reals divisor) {
#if HWY_NATIVE_FMA
  const Reals rounded = hn::Mul(a, b);
  // Both fused results are whole numbers below 2^53, and so exact.
  return hn::Add(hn::NegMulAdd(quotient, divisor, rounded), hn::MulSub(a, b, rounded));
#else
  // The remainder is small, so its lowest 64 bits are enough.
  const RealTag tag;
  HWY_ALIGN double lanes[4][most_real_lanes];
  hn::Store(a, tag, lanes[0]);
  hn::Store(b, tag, lanes[1]);
  hn::Store(quotient, tag, lanes[2]);
  hn::Store(divisor, tag, lanes[3]);
  for (std::size_t lane = 0; lane < hn::Lanes(tag); ++lane) {
    const auto word = [&](int i) {
      return static_cast<std::uint64_t>(static_cast<std::int64_t>(lanes[i][lane]));
    };
    lanes[0][lane] = static_cast<double>(static_cast<std::int64_t>(word(0) * word(1) - word(2) * word(3)));
  }
  return hn::Load(tag, lanes[0]);
#endif
}

// For factors of at most 2^50 in size. Three roundings then put the quotient out by less than 1/2 + 3/8 or a
// trifle more, so the remainder is a residue.
HWY_INLINE Reals product_modulo(Reals a, Reals b, Reals prime, Reals reciprocal) {
  return remainder_of_product(a, b, rounded_product(hn::Mul(a, b), reciprocal), prime);
}

// The sum of the lanes' residues, from 0 to the prime.
HWY_INLINE std::uint64_t sum_of_residues(Reals residues, std::uint64_t prime) {
  const auto sum = static_cast<std::int64_t>(hn::GetLane(hn::SumOfLanes(RealTag(), residues)));
  return (most_real_lanes * prime + sum) % prime;
}

}  // namespace nonet::latin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
