// The inner loop of a count with three bands: two loads and a multiply-add.
#include "enumerate/bands/three_bands.hpp"

#include "core/simd_kernel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "enumerate/bands/band_sum.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace nonet::enumerate::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// A lane gets two products at a time, which are below 2^31 together. It adds them modulo 2^32, and their high
// halves apart. The low halves add up to less than 2^32, so they follow.
std::uint64_t band_sum(const Strip* middle, const Strip* bottom, const Share* shares, std::size_t count) {
  const hn::CappedTag<std::int16_t, Strip::size> narrow;
  const hn::CappedTag<std::int32_t, Strip::size / 2> wide;
  const hn::RebindToUnsigned<decltype(wide)> words;
  auto wrapped = hn::Zero(words);
  auto high = hn::Zero(words);
  for (const Share* share = shares; share != shares + count; ++share) {
    const Strip& first = middle[share->middle];
    const Strip& second = bottom[share->bottom];
    for (std::size_t i = 0; i < Strip::size; i += hn::Lanes(narrow)) {
      auto others = hn::Zero(wide);
      const auto some =
          hn::ReorderWidenMulAccumulate(wide, hn::Load(narrow, &first.fillings[i]),
                                        hn::Load(narrow, &second.fillings[i]), hn::Zero(wide), others);
      const auto products = hn::BitCast(words, hn::Add(some, others));
      wrapped = hn::Add(wrapped, products);
      high = hn::Add(high, hn::ShiftRight<16>(products));
    }
  }
  const std::uint32_t highs = hn::GetLane(hn::SumOfLanes(words, high));
  const std::uint32_t lows = hn::GetLane(hn::SumOfLanes(words, wrapped)) - (highs << 16);
  return (std::uint64_t{highs} << 16) + lows;
}

}  // namespace nonet::enumerate::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nonet::enumerate {

BandSum band_sum_kernel() { return NONET_KERNEL(band_sum); }

}  // namespace nonet::enumerate
#endif
