// The lanes hold the words x of a block. No inner product is past 31 in size, so three multiply in 16 bits,
// and six in 32.
//
// A product of all n may have 154 bits, but nearly all have far fewer. Those are held exactly, as two factors
// in doubles. The rare large ones are done over in plain code.
#include "latin/signs/correlations.hpp"

#include <algorithm>
#include <bit>

#include "core/simd_kernel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "latin/signs/correlations.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "latin/signs/residue_lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace nonet::latin::HWY_NAMESPACE {

struct alignas(64) Shorts {
  std::int16_t lanes[block_size];
};

constexpr int most_rotations = 33;
constexpr int most_triples = 12;
// Two digits of so many bits have tables that fit the nearest cache.
constexpr int digit_bits = 3;
constexpr unsigned digit_values = 1 << digit_bits;

// The inner products of each x with the rotations of a word y. The words y come in order, so their high bits
// seldom change: what those add is kept up to date, and what the lowest two digits add is in tables.
class InnerProducts {
 public:
  InnerProducts(int n, const WordBlock& block) : n_(n) {
    Shorts sums{};
    for (int place = 0; place < n; ++place) {
      for (std::size_t x = 0; x < block_size; ++x) {
        const int sign = (block.words[x] >> place & 1) != 0 ? -1 : 1;
        sums.lanes[x] += sign;
        twice_signs_[place].lanes[x] = twice_signs_[n + place].lanes[x] = 2 * sign;
      }
    }
    // The places past the last rotation hold a factor of 1.
    for (Shorts& unused : of_high_bits_) std::fill_n(unused.lanes, block_size, 1);
    std::fill_n(of_high_bits_, n, sums);
    for (int digit = 0; digit < 2; ++digit) {
      for (unsigned value = 1; value < digit_values; ++value) {
        std::copy_n(of_digits_[digit][value & (value - 1)], n, of_digits_[digit][value]);
        negate(digit * digit_bits + std::countr_zero(value), true, of_digits_[digit][value]);
      }
    }
  }

  // Multiplies them three at a time.
  HWY_INLINE void find_triples(std::uint32_t y, Shorts* HWY_RESTRICT triples) {
    const std::uint32_t high = y - y % (digit_values * digit_values);
    for (std::uint32_t changed = high ^ high_; changed != 0; changed &= changed - 1)
      negate(std::countr_zero(changed), (y & changed & -changed) != 0, of_high_bits_);
    high_ = high;
    const Shorts* const low = of_digits_[0][y % digit_values];
    const Shorts* const middle = of_digits_[1][y / digit_values % digit_values];
    for (int i = 0, n = n_; i < n; i += 3, ++triples) {
      for (std::size_t x = 0; x < block_size; x += hn::Lanes(tag)) {
        const auto at = [&](int turn) HWY_ATTR {
          return hn::Add(hn::Load(tag, of_high_bits_[turn].lanes + x),
                         hn::Add(hn::Load(tag, middle[turn].lanes + x), hn::Load(tag, low[turn].lanes + x)));
        };
        hn::Store(hn::Mul(hn::Mul(at(i), at(i + 1)), at(i + 2)), tag, triples->lanes + x);
      }
    }
  }

 private:
  static constexpr hn::CappedTag<std::int16_t, block_size> tag{};

  // Changes the sign of y at one place.
  HWY_INLINE void negate(int place, bool to_negative, Shorts* HWY_RESTRICT products) const {
    const auto factor = hn::Set(tag, to_negative ? -1 : 1);
    const Shorts* const signs = twice_signs_ + place;
#pragma GCC unroll 4
    for (int turn = 0, n = n_; turn < n; ++turn) {
      for (std::size_t x = 0; x < block_size; x += hn::Lanes(tag)) {
        const auto change = hn::Mul(factor, hn::Load(tag, signs[turn].lanes + x));
        hn::Store(hn::Add(hn::Load(tag, products[turn].lanes + x), change), tag, products[turn].lanes + x);
      }
    }
  }

  Shorts twice_signs_[2 * most_rotations] = {};
  Shorts of_high_bits_[most_rotations];
  Shorts of_digits_[2][digit_values][most_rotations] = {};
  int n_;
  std::uint32_t high_ = 0;
};

// The product of two triples, in the lanes from x on.
HWY_INLINE Reals product_of_six(const Shorts* triples, std::size_t x) {
  const hn::Rebind<std::int32_t, RealTag> int_tag;
  const hn::Rebind<std::int16_t, RealTag> short_tag;
  return hn::PromoteTo(RealTag(), hn::Mul(hn::PromoteTo(int_tag, hn::Load(short_tag, triples[0].lanes + x)),
                                          hn::PromoteTo(int_tag, hn::Load(short_tag, triples[1].lanes + x))));
}

HWY_NOINLINE Integer plain_product(int n, std::uint32_t x, std::uint32_t y) {
  std::int64_t thirds[3] = {1, 1, 1};
  for (int turn = 0; turn < n; ++turn, y = y >> 1 | (y & 1) << (n - 1))
    thirds[turn % 3] *= n - 2 * std::popcount(x ^ y);
  return Integer(Int128{thirds[0]} * thirds[1]) * thirds[2];
}

// For each x, the sum of the products so far. Each stays below 2^92 x the number of words.
struct Sums {
  std::array<Int128, block_size> usual{};
  std::array<Integer, block_size> large;
};

// A product below 2^92 is split into two parts of at most 2^46 + 1, so this many add up exactly.
constexpr std::size_t batch_size = 64;
constexpr double high_unit = 0x1p46;

void add_batch(int n, InnerProducts& products, const WordBlock& block, std::span<const std::uint32_t> ys,
               Sums& sums) {
  const RealTag tag;
  Shorts triples[most_triples];
  for (Shorts& unused : triples) std::fill_n(unused.lanes, block_size, 1);
  HWY_ALIGN double highs[block_size] = {};
  HWY_ALIGN double lows[block_size] = {};
  for (const std::uint32_t y : ys) {
    products.find_triples(y, triples);
#pragma GCC unroll 4
    for (std::size_t x = 0; x < block_size; x += hn::Lanes(tag)) {
      Reals first = hn::Mul(product_of_six(triples, x), product_of_six(triples + 2, x));
      Reals second = hn::Mul(product_of_six(triples + 4, x), product_of_six(triples + 6, x));
      if (n > 24) first = hn::Mul(first, product_of_six(triples + 8, x));
      if (n > 30) second = hn::Mul(second, product_of_six(triples + 10, x));
      // No factor is 0, so a product that is small now was exact at every step.
      if (HWY_UNLIKELY(!hn::AllTrue(tag, hn::And(hn::Lt(hn::Abs(first), hn::Set(tag, 0x1p52)),
                                                 hn::Lt(hn::Abs(second), hn::Set(tag, 0x1p40)))))) {
        for (std::size_t i = x; i < x + hn::Lanes(tag); ++i)
          sums.large[i] += plain_product(n, block.words[i], y);
        continue;
      }
      const Reals high = rounded_product(hn::Mul(first, second), hn::Set(tag, 1 / high_unit));
      const Reals low = remainder_of_product(first, second, high, hn::Set(tag, high_unit));
      hn::Store(hn::Add(hn::Load(tag, highs + x), high), tag, highs + x);
      hn::Store(hn::Add(hn::Load(tag, lows + x), low), tag, lows + x);
    }
  }
  for (std::size_t x = 0; x < block_size; ++x) {
    sums.usual[x] += Int128{static_cast<std::int64_t>(highs[x])} * static_cast<std::int64_t>(high_unit) +
                     static_cast<std::int64_t>(lows[x]);
  }
}

Integer sum_of_correlations(int n, const WordBlock& block, const std::vector<WordRun>& runs) {
  InnerProducts products(n, block);
  Integer total;
  for (const auto& [words, weight] : runs) {
    Sums sums;
    for (std::size_t first = 0; first < words.size(); first += batch_size)
      add_batch(n, products, block, words.subspan(first, std::min(batch_size, words.size() - first)), sums);
    for (std::size_t x = 0; x < block_size; ++x)
      total += (sums.large[x] + sums.usual[x]) * (weight * block.weights[x]);
  }
  return total;
}

}  // namespace nonet::latin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nonet::latin {

Integer sum_of_correlations(int n, const WordBlock& block, const std::vector<WordRun>& runs) {
  return NONET_KERNEL(sum_of_correlations)(n, block, runs);
}

}  // namespace nonet::latin
#endif
