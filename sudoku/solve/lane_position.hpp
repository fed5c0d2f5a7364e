// One 9x9 position on its own: moving it into and out of a lane, and choosing where to guess in it. Here a
// vector holds consecutive cells of that position.
//
// Included once for each vector path, by lanes.cpp.
#if defined(NONET_LANE_POSITION) == defined(HWY_TARGET_TOGGLE)
#ifdef NONET_LANE_POSITION
#undef NONET_LANE_POSITION
#else
#define NONET_LANE_POSITION
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "sudoku/solve/lane_logic.hpp"

HWY_BEFORE_NAMESPACE();
namespace nonet::sudoku::lanes::HWY_NAMESPACE {

constexpr int progress_entry = cells;
constexpr int padded_cells = 96;

// The cells' candidates, then Findings::confined_in_stacks as of the last sweep, then zeros to fill a vector.
struct alignas(64) Position {
  std::uint16_t entries[padded_cells];
};

// The positions in all the lanes. A sweep needs a slice for each entry, which scatters a position over all
// the slices. So between sweeps each tile of 8 entries by 8 lanes is transposed, and a position is 11 pieces.
class Positions {
 public:
  // Sweeps every lane. Those that found nothing new in the stacks are `stalled`.
  HWY_INLINE Findings sweep_all(LaneSet& stalled) {
    transpose();
    const Findings findings = sweep(slices_);
    stalled = lanes_where(hn::Eq(findings.confined_in_stacks, load(slices_[progress_entry])));
    store(findings.confined_in_stacks, slices_[progress_entry]);
    transpose();
    return findings;
  }

  HWY_INLINE std::uint16_t* entry(unsigned lane, unsigned number) {
    return &slices_[number / tile * tile + lane % tile].lane[lane / tile * tile + number % tile];
  }

  HWY_INLINE void get(int lane, Position& position) {
    for (int first = 0; first < tiled_entries; first += tile)
      std::memcpy(&position.entries[first], entry(lane, first), piece_bytes);
    std::fill(position.entries + tiled_entries, position.entries + padded_cells, 0);
  }

  HWY_INLINE void put(int lane, const Position& position) {
    for (int first = 0; first < tiled_entries; first += tile)
      std::memcpy(entry(lane, first), &position.entries[first], piece_bytes);
  }

 private:
  static constexpr int tile = std::min(width, 8);
  static constexpr int tiled_entries = 88;
  static constexpr std::size_t piece_bytes = tile * sizeof(std::uint16_t);

  // Three perfect shuffles of each tile's rows. It is its own inverse.
  HWY_NOINLINE void transpose() {
#if HWY_TARGET != HWY_SCALAR
#pragma GCC unroll 1
    for (Slice* first = slices_; first != slices_ + tiled_entries; first += tile) {
      Vector rows[4][tile];
#pragma GCC unroll 8
      for (int i = 0; i < tile; ++i) rows[0][i] = load(first[i]);
#pragma GCC unroll 12
      for (int step = 0; step < 12; ++step) {
        const int round = step / 4, i = step % 4;
        rows[round + 1][2 * i] = hn::InterleaveLower(tag, rows[round][i], rows[round][i + 4]);
        rows[round + 1][2 * i + 1] = hn::InterleaveUpper(tag, rows[round][i], rows[round][i + 4]);
      }
#pragma GCC unroll 8
      for (int i = 0; i < tile; ++i) store(rows[3][i], first[i]);
    }
#endif
  }

  Slice slices_[tiled_entries] = {};
};

// A function from four bits to eight.
struct alignas(16) ByteTable {
  std::uint8_t entries[16];
};

template <class ByteTag>
HWY_INLINE hn::Vec<ByteTag> look_up(ByteTag bytes, const ByteTable& table, hn::Vec<ByteTag> index) {
#if HWY_TARGET == HWY_SCALAR
  return hn::Set(bytes, table.entries[hn::GetLane(index)]);
#else
  return hn::TableLookupBytes(hn::LoadDup128(bytes, table.entries), index);
#endif
}

// The sum of a function of each half of a byte.
template <class ByteTag>
HWY_INLINE hn::Vec<ByteTag> look_up_halves(ByteTag bytes, const ByteTable& low, const ByteTable& high,
                                           hn::Vec<ByteTag> index) {
  return look_up(bytes, low, hn::And(index, hn::Set(bytes, 15))) +
         look_up(bytes, high, hn::ShiftRight<4>(index));
}

// Below, a set of candidates is two bytes: the digits up to 8, and then the digit 9.
static_assert(std::endian::native == std::endian::little);

HWY_INLINE void read_givens(const std::uint8_t* givens, Position& position) {
  static constexpr ByteTable up_to_eight = {{255, 1, 2, 4, 8, 16, 32, 64, 128, 0}};
  static constexpr ByteTable nine = {{1, 0, 0, 0, 0, 0, 0, 0, 0, 1}};
  const hn::CappedTag<std::uint8_t, 16> bytes;
  for (std::size_t cell = 0; cell < cells - 1; cell += hn::Lanes(bytes)) {
    const auto digits = hn::LoadU(bytes, givens + cell);
    hn::StoreInterleaved2(look_up(bytes, up_to_eight, digits), look_up(bytes, nine, digits), bytes,
                          reinterpret_cast<std::uint8_t*>(&position.entries[cell]));
  }
  position.entries[cells - 1] = candidates_of_given(givens[cells - 1]);
}

HWY_INLINE void write_solution(const Position& position, std::uint8_t* solution) {
  static constexpr ByteTable one_to_four = {{0, 1, 2, 0, 3, 0, 0, 0, 4}};
  static constexpr ByteTable five_to_eight = {{0, 5, 6, 0, 7, 0, 0, 0, 8}};
  static constexpr ByteTable nine = {{0, 9}};
  const hn::CappedTag<std::uint8_t, 16> bytes;
  for (std::size_t cell = 0; cell < cells - 1; cell += hn::Lanes(bytes)) {
    hn::Vec<decltype(bytes)> low, high;
    hn::LoadInterleaved2(bytes, reinterpret_cast<const std::uint8_t*>(&position.entries[cell]), low, high);
    hn::StoreU(look_up_halves(bytes, one_to_four, five_to_eight, low) + look_up(bytes, nine, high), bytes,
               solution + cell);
  }
  solution[cells - 1] = std::countr_zero(position.entries[cells - 1]) + 1;
}

struct alignas(32) CellBytes {
  std::uint8_t of[padded_cells];
};

// For each cell, 255 at the 16 cells that share exactly one house with it. Counting also the four that share
// two makes for worse guesses.
constexpr auto plain_peers = [] {
  std::array<CellBytes, cells> peers{};
  for (int a = 0; a < cells; ++a) {
    for (int b = 0; b < cells; ++b) {
      const bool in_box = a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3;
      const bool in_line = a / 9 == b / 9 || a % 9 == b % 9;
      peers[a].of[b] = in_box != in_line ? 255 : 0;
    }
  }
  return peers;
}();

struct CellSet {
  // Cells 0 to 63, and the rest.
  std::uint64_t words[2] = {};

  HWY_INLINE bool empty() const { return (words[0] | words[1]) == 0; }

  // Without a jump, which could not be predicted.
  HWY_INLINE int take_first() {
    const std::uint64_t in_second = words[0] == 0 ? 1 : 0;
    const int first = std::countr_zero(words[0] | (words[1] & -in_second)) + 64 * static_cast<int>(in_second);
    words[0] &= words[0] - 1;
    words[1] &= words[1] - in_second;
    return first;
  }
};

// Chooses among the open cells that have the fewest candidates.
class GuessChooser {
 public:
  HWY_INLINE explicit GuessChooser(const Position& position) : position_(position) {
    static constexpr ByteTable ones = {{0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4}};
    for (int i = 0; i < vectors; ++i) {
      Bytes nine;
      hn::LoadInterleaved2(bytes, reinterpret_cast<const std::uint8_t*>(&position.entries[i * step]),
                           up_to_eight_[i], nine);
      sizes_[i] = look_up_halves(bytes, ones, ones, up_to_eight_[i]) + hn::And(nine, hn::Set(bytes, 1));
    }
    for (int size = 2; size <= 9 && narrowest_.empty(); ++size) {
      for (int i = 0; i < vectors; ++i) {
        const std::uint64_t found = lanes_where(bytes, hn::Eq(sizes_[i], hn::Set(bytes, size)));
        narrowest_.words[i * step / 64] |= found << i * step % 64;
      }
      narrowest_.words[1] &= (1U << (cells - 64)) - 1;
    }
  }

  HWY_INLINE bool has_open_cell() const { return !narrowest_.empty(); }

  HWY_INLINE int first_cell() { return narrowest_.take_first(); }

  // The cell whose guess should narrow the most. Each open peer scores, and more so if it shares a candidate
  // with the cell and has few others. To keep to bytes, a shared 9 goes unnoticed.
  HWY_INLINE int best_cell() {
    // By the peer's number of candidates. The scores of 16 peers fit a byte.
    static constexpr ByteTable if_sharing = {{0, 0, 8, 4, 3, 3, 3, 3, 3, 3}};
    static constexpr ByteTable if_not = {{0, 0, 2, 2, 2, 2, 2, 2, 2, 2}};
    // Without vectors, comparing a cell costs about as much as a sweep.
    constexpr int most_compared = step == 1 ? 4 : 10;
    Bytes sharing[vectors], apart[vectors];
    for (int i = 0; i < vectors; ++i) {
      sharing[i] = look_up(bytes, if_sharing, sizes_[i]);
      apart[i] = look_up(bytes, if_not, sizes_[i]);
    }
    std::uint64_t best = 0;
    for (int compared = 0; compared < most_compared && !narrowest_.empty(); ++compared) {
      const int cell = narrowest_.take_first();
      const Bytes own = hn::Set(bytes, static_cast<std::uint8_t>(position_.entries[cell]));
      Bytes sum = hn::Zero(bytes);
      for (int i = 0; i < vectors; ++i) {
        const auto is_apart = hn::Eq(hn::And(up_to_eight_[i], own), hn::Zero(bytes));
        sum = sum + hn::And(hn::IfThenElse(is_apart, apart[i], sharing[i]),
                            hn::Load(bytes, &plain_peers[cell].of[i * step]));
      }
      const auto parts = hn::SumsOf8(sum);
      best = std::max(best, hn::GetLane(hn::SumOfLanes(hn::DFromV<decltype(parts)>(), parts)) * 128 + cell);
    }
    return static_cast<int>(best % 128);
  }

 private:
  using ByteTag = hn::CappedTag<std::uint8_t, 32>;
  using Bytes = hn::Vec<ByteTag>;
  static constexpr ByteTag bytes{};
  static constexpr int step = hn::MaxLanes(bytes);
  // Rounded up. The entries past the cells are nobody's peers.
  static constexpr int vectors = (cells + step - 1) / step;

  Bytes up_to_eight_[vectors];
  Bytes sizes_[vectors];
  CellSet narrowest_;
  const Position& position_;
};

}  // namespace nonet::sudoku::lanes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
