// Deduction on many 9x9 positions at once. A vector holds one cell's candidates, with a different position
// in each 16-bit lane, so that no step needs a shuffle or a jump.
//
// A chute is a band or a stack. Its three lines cross its three boxes in nine triads of three cells.
// Within a chute each digit takes three triads, one in each line and one in each box; and each triad
// takes exactly three digits. Those two facts give hidden singles, locked candidates and the hidden triples
// that fill a triad. Tom Dillon's tdoku showed how much reasoning on triads saves.
//
// A sweep is bound by the number of vector instructions, so it leaves out what saves fewer sweeps than it
// costs: hidden singles in the bands, which the stacks then find, and naked triples.
//
// Included once for each vector path, by lanes.cpp.
#if defined(NONET_LANE_LOGIC) == defined(HWY_TARGET_TOGGLE)
#ifdef NONET_LANE_LOGIC
#undef NONET_LANE_LOGIC
#else
#define NONET_LANE_LOGIC
#endif

#include <hwy/highway.h>

#include "sudoku/solve/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace nonet::sudoku::lanes::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<std::uint16_t, 32>;
using Vector = hn::Vec<Tag>;
constexpr Tag tag;
constexpr int width = hn::MaxLanes(tag);
constexpr std::uint16_t all_digits = 511;

// One value for each lane.
struct alignas(2 * width) Slice {
  std::uint16_t lane[width];
};

// A bit for each lane.
using LaneSet = std::uint32_t;

HWY_INLINE Vector load(const Slice& slice) { return hn::Load(tag, slice.lane); }
HWY_INLINE void store(Vector value, Slice& slice) { hn::Store(value, tag, slice.lane); }
HWY_INLINE Vector splat(int value) { return hn::Set(tag, static_cast<std::uint16_t>(value)); }
// AVX-512 has an instruction for each of these three, which the compiler does not find by itself.
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
HWY_INLINE hn::Mask<Tag> are_disjoint(Vector a, Vector b) { return {_mm512_testn_epi16_mask(a.raw, b.raw)}; }
HWY_INLINE Vector in_several(Vector a, Vector b, Vector c) {
  return Vector{_mm512_ternarylogic_epi64(a.raw, b.raw, c.raw, 0xE8)};
}
HWY_INLINE Vector in_first_only(Vector a, Vector b, Vector c) {
  return Vector{_mm512_ternarylogic_epi64(a.raw, b.raw, c.raw, 0x10)};
}
#else
HWY_INLINE hn::Mask<Tag> are_disjoint(Vector a, Vector b) { return hn::Eq(hn::And(a, b), hn::Zero(tag)); }
HWY_INLINE Vector in_several(Vector a, Vector b, Vector c) {
  return hn::OrAnd(hn::And(a, b), c, hn::Or(a, b));
}
HWY_INLINE Vector in_first_only(Vector a, Vector b, Vector c) { return hn::AndNot(hn::Or(b, c), a); }
#endif

HWY_INLINE auto is_empty(Vector digits) { return hn::Eq(digits, hn::Zero(tag)); }
HWY_INLINE Vector without_lowest(Vector digits) { return hn::And(digits, digits + splat(0xFFFF)); }
HWY_INLINE auto has_at_most_one(Vector digits) { return are_disjoint(digits, digits + splat(0xFFFF)); }
HWY_INLINE Vector if_single(Vector digits) { return hn::IfThenElseZero(has_at_most_one(digits), digits); }

template <class AnyTag>
HWY_INLINE LaneSet lanes_where(AnyTag lanes, hn::Mask<AnyTag> mask) {
  std::uint8_t bytes[8] = {};
  hn::StoreMaskBits(lanes, mask, bytes);
  return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | LaneSet{bytes[3]} << 24;
}
HWY_INLINE LaneSet lanes_where(hn::Mask<Tag> mask) { return lanes_where(tag, mask); }

// What a sweep has seen, in each lane.
struct Findings {
  // The digits that still fit in every chute.
  Vector fitting;
  // The least set of candidates, as a number: 0 if a cell has none.
  Vector least;
  // The sum, over the triads of the bands or of the stacks, of the set of digits confined to each. It grows
  // with every such digit.
  Vector confined_in_bands;
  Vector confined_in_stacks;
};

// When the two sums make this, each digit has at most one place in a box, and these differ in row and column.
// So if no cell is empty, the position is a solution.
constexpr int everything_confined = 18 * all_digits;

template <bool IsStack>
HWY_INLINE void narrow_chute(Slice* chute, Findings& findings) {
  constexpr int line_step = IsStack ? 1 : 9;
  constexpr int cell_step = IsStack ? 9 : 1;
  Vector& all_confined = IsStack ? findings.confined_in_stacks : findings.confined_in_bands;
  Vector possible[3][3];
  Vector repeated[3][3];
#pragma GCC unroll 3
  for (int line = 0; line < 3; ++line) {
    Vector placed[3];
#pragma GCC unroll 3
    for (int box = 0; box < 3; ++box) {
      const Slice* triad = chute + line * line_step + 3 * box * cell_step;
      const Vector a = load(triad[0]), b = load(triad[cell_step]), c = load(triad[2 * cell_step]);
      possible[line][box] = hn::Or3(a, b, c);
      repeated[line][box] = in_several(a, b, c);
      placed[box] = hn::Or3(if_single(a), if_single(b), if_single(c));
    }
#pragma GCC unroll 3
    for (int box = 0; box < 3; ++box) {
      possible[line][box] = in_first_only(possible[line][box], placed[(box + 1) % 3], placed[(box + 2) % 3]);
    }
  }

#pragma GCC unroll 3
  for (int line = 0; line < 3; ++line) {
    const Vector* second = possible[(line + 1) % 3];
    const Vector* third = possible[(line + 2) % 3];
    // A digit may take a triad only if the other two lines can then take the other two boxes.
    Vector allowed[3];
#pragma GCC unroll 3
    for (int box = 0; box < 3; ++box) {
      const int p = (box + 1) % 3, q = (box + 2) % 3;
      allowed[box] =
          hn::And(possible[line][box], hn::OrAnd(hn::And(second[p], third[q]), second[q], third[p]));
    }
    if (line == 0) findings.fitting = hn::And(findings.fitting, hn::Or3(allowed[0], allowed[1], allowed[2]));

#pragma GCC unroll 3
    for (int box = 0; box < 3; ++box) {
      const Vector confined = in_first_only(allowed[box], allowed[(box + 1) % 3], allowed[(box + 2) % 3]);
      all_confined = all_confined + confined;
      const auto has_room = has_at_most_one(without_lowest(confined));
      const Vector kept = hn::IfThenElse(has_room, allowed[box], confined);
      const Vector hidden = hn::AndNot(repeated[line][box], confined);
#pragma GCC unroll 3
      for (int i = 0; i < 3; ++i) {
        Slice& cell = chute[line * line_step + (3 * box + i) * cell_step];
        const Vector before = load(cell);
        const Vector after =
            hn::And(before, IsStack ? hn::IfThenElse(are_disjoint(before, hidden), kept, hidden) : kept);
        store(after, cell);
        if (IsStack) findings.least = hn::Min(findings.least, after);
      }
    }
  }
}

// Narrows every band, then every stack.
HWY_INLINE Findings sweep(Slice* grid) {
  Findings findings{splat(all_digits), splat(all_digits), hn::Zero(tag), hn::Zero(tag)};
#pragma GCC unroll 1
  for (int band = 0; band < 3; ++band) narrow_chute<false>(grid + 27 * band, findings);
#pragma GCC unroll 1
  for (int stack = 0; stack < 3; ++stack) narrow_chute<true>(grid + 3 * stack, findings);
  return findings;
}

}  // namespace nonet::sudoku::lanes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
