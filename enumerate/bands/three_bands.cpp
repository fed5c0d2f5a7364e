// The completions of a top band in a grid of three bands. Each column's missing digits are shared between the
// two lower bands, so that both get whole boxes: below 123, 456, 789, one share gives the middle box 456,
// 789, 123 and the bottom box 789, 123, 456. A box has 56 shares for 3x3, and 346 for 4x3. Then
//
//   completions = the sum over a share for each box of bands(middle's column sets) x bands(bottom's),
//
// where bands = rows! x fillings. Swapping the two lower bands keeps the product, so box 1 takes only one
// share of each such pair, and the sum is doubled.
//
// The rest is for speed. With the shares of all but the last two boxes fixed, a lower band's fillings form a
// square table, with a row for each partition of the last box but one and a column for each of the last. The
// sum over the last box but one is a dot product of two columns, which is the same for every top band of a
// batch. So the columns are copied once into strips that fit the cache, and thousands of classes read them.
#include "enumerate/bands/three_bands.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <limits>
#include <numeric>
#include <stdexcept>

#include "core/arithmetic.hpp"
#include "core/system.hpp"
#include "jobs/threads.hpp"

namespace nonet::enumerate {

namespace {

constexpr std::uint32_t greatest_entry = std::numeric_limits<std::int16_t>::max();
constexpr std::int16_t large_mark = -1;

// The shares below 123, 456, 789. In the middle band the digits of the set `next` move one column on, and
// the others one column back; in the bottom band it is the other way round. So `next` has equally many
// digits of each column. Its complement swaps the bands, and the first half holds one of each such pair.
std::vector<Share> standard_shares(const Partitions& partitions) {
  const Partition& top = partitions[0];
  const unsigned all = top[0] | top[1] | top[2];
  std::vector<Share> standard;
  for (unsigned next = 0; next <= all; ++next) {
    const auto moving = [&](int column) { return std::popcount(top[column] & next); };
    if (moving(0) != moving(1) || moving(1) != moving(2)) continue;
    Partition middle{};
    Partition bottom{};
    for (int column = 0; column < 3; ++column) {
      middle[column] = (top[(column + 2) % 3] & next) | (top[(column + 1) % 3] & ~next);
      bottom[column] = all ^ top[column] ^ middle[column];
    }
    standard.push_back({partitions.number_of(middle), partitions.number_of(bottom)});
  }
  return standard;
}

}  // namespace

// The shares below any other partition are relabellings of the standard ones.
void ThreeBands::list_shares(const std::vector<Batch>& batches) {
  const std::vector<Share> standard = standard_shares(partitions_);
  share_count_ = standard.size();
  shares_.resize(partitions_.size());
  const auto list_below = [&](Partitions::Number number) {
    std::vector<Share>& shares = shares_[number];
    if (!shares.empty()) return;
    shares.resize(share_count_);
    const Relabelling restore = partitions_.standardiser(number).inverse();
    for (std::size_t i = 0; i < share_count_ / 2; ++i) {
      shares[i] = {partitions_.image(restore, standard[i].middle),
                   partitions_.image(restore, standard[i].bottom)};
      shares[share_count_ - 1 - i] = {shares[i].bottom, shares[i].middle};
    }
  };
  if (*std::max_element(fillings_.begin(), fillings_.end()) > greatest_entry) {
    for (std::size_t number = 0; number < partitions_.size(); ++number) list_below(number);
  }
  for (const Batch& batch : batches) {
    std::for_each_n(batch.sets.begin(), boxes_ - 1, list_below);
    std::for_each(batch.last_boxes.begin(), batch.last_boxes.end(), list_below);
  }
}

// The two orders of the lower bands, and the orders of the rows of each. A band has as many rows as boxes.
Integer ThreeBands::multiplier() const { return 2 * power(factorial(boxes_), 2); }

// One lower band's part of the table, in strips.
class ThreeBands::LowerBand {
 public:
  // A place in the strips.
  struct Entry {
    Partitions::Number last_box;
    std::size_t lane;
  };

  LowerBand(const ThreeBands& method, Partitions::Number Share::* band)
      : method_(method),
        band_(band),
        size_(method.partitions_.size()),
        in_table_(size_),
        zeros_(size_),
        strips_(size_) {}

  // Finds the square table for these shares. It is stored for their node, and so under a relabelling.
  void fix_first_boxes(const std::array<Share, 2>& shares) {
    place_ = method_.classes_.locate({shares[0].*band_, shares[1].*band_}, method_.boxes_ - 2);
    from_table_ = method_.partitions_.images(place_.relabelling.inverse());
    for (std::size_t column = 0; column < size_; ++column) in_table_[from_table_[column]] = column;
  }

  // Copies the table's rows for some shares of the last box but one.
  void fill_strips(const Share* shares, std::size_t count) {
    shares_ = shares;
    large_.clear();
    // Unused lanes must add nothing, and one factor of 0 is enough.
    if (count < Strip::size && band_ == &Share::middle) std::fill(strips_.begin(), strips_.end(), Strip{});
    for (std::size_t lane = 0; lane < count; lane += tile) fill_lanes(lane, std::min(tile, count - lane));
  }

  const Strip* strips() const { return strips_.data(); }
  // The entries that are too large for the strips, which have 0 there.
  const std::vector<Entry>& large() const { return large_; }
  std::uint64_t in_strips(Entry entry) const { return strips_[entry.last_box].fillings[entry.lane]; }
  std::uint64_t exact(Entry entry) const {
    if (in_strips(entry) != 0) return in_strips(entry);
    return method_.entry(place_.node, row_of(entry.lane), in_table_[entry.last_box]);
  }

 private:
  static constexpr std::size_t tile = 8;
  using TileRow [[gnu::vector_size(tile * sizeof(std::int16_t))]] = std::int16_t;

  Partitions::Number row_of(std::size_t lane) const { return in_table_[shares_[lane].*band_]; }

  // Transposes a tile at a time, by three perfect shuffles of its rows.
  void fill_lanes(std::size_t first, std::size_t count) {
    std::array<const std::int16_t*, tile> rows{};
    for (std::size_t i = 0; i < tile; ++i)
      rows[i] =
          i < count ? &method_.table_[(place_.node * size_ + row_of(first + i)) * size_] : zeros_.data();
    Strip* const strips = strips_.data();
    const Partitions::Number* const from_table = from_table_.data();
    TileRow signs{};
    for (std::size_t done = 0, size = size_; done < size; done += tile) {
      const std::size_t column = std::min(done, size - tile);
      TileRow rounds[4][tile];
      for (std::size_t i = 0; i < tile; ++i) {
        std::memcpy(&rounds[0][i], rows[i] + column, sizeof(TileRow));
        signs |= rounds[0][i];
      }
#pragma GCC unroll 12
      for (std::size_t step = 0; step < 3 * tile / 2; ++step) {
        const std::size_t round = step / 4, i = step % 4;
        const TileRow upper = rounds[round][i], lower = rounds[round][i + 4];
        rounds[round + 1][2 * i] = __builtin_shufflevector(upper, lower, 0, 8, 1, 9, 2, 10, 3, 11);
        rounds[round + 1][2 * i + 1] = __builtin_shufflevector(upper, lower, 4, 12, 5, 13, 6, 14, 7, 15);
      }
      for (std::size_t i = 0; i < tile; ++i)
        std::memcpy(&strips[from_table[column + i]].fillings[first], &rounds[3][i], sizeof(TileRow));
    }
    int sign = 0;
    for (std::size_t i = 0; i < tile; ++i) sign |= signs[i];
    for (std::size_t i = 0; sign < 0 && i < count; ++i) {
      const std::int16_t* const end = rows[i] + size_;
      for (const std::int16_t* at = rows[i]; (at = std::find(at, end, large_mark)) != end; ++at) {
        large_.push_back({from_table[at - rows[i]], first + i});
        strips[large_.back().last_box].fillings[first + i] = 0;
      }
    }
  }

  const ThreeBands& method_;
  Partitions::Number Share::* band_;
  std::size_t size_;
  ColumnSetClasses::Place place_{};
  // Each partition's row in the square table, which is also its column; and the inverse.
  std::vector<Partitions::Number> in_table_;
  std::vector<Partitions::Number> from_table_;
  const Share* shares_ = nullptr;
  std::vector<std::int16_t> zeros_;
  std::vector<Strip> strips_;
  std::vector<Entry> large_;
};

double ThreeBands::table_bytes(const ColumnSetClasses& classes) {
  const auto size = static_cast<double>(classes.partitions().size());
  return sizeof(std::int16_t) * size * size *
         static_cast<double>(classes.level(classes.box().rows - 2).size());
}

ThreeBands::ThreeBands(const ColumnSetClasses& classes, const std::vector<std::uint32_t>& fillings,
                       const std::vector<Batch>& batches, const Control& control)
    : classes_(classes), partitions_(classes.partitions()), boxes_(classes.box().rows), fillings_(fillings) {
  for (const std::uint32_t count : fillings) unit_ = std::gcd(unit_, count);
  for (std::uint32_t& count : fillings_) count /= unit_;
  list_shares(batches);
  const std::size_t size = partitions_.size();
  const auto& nodes = classes.level(boxes_ - 2);
  table_.reset(new std::int16_t[nodes.size() * size * size]);
  advise_huge_pages(table_.get(), static_cast<std::size_t>(table_bytes(classes)));
  jobs::for_each(control, "tabulating", nodes.size() * size, [&](std::uint64_t row) {
    const ColumnSetClasses::Node& node = nodes[row / size];
    const auto& class_after = classes.level(boxes_ - 1)[node.next[row % size]].next;
    std::int16_t* next = &table_[row * size];
    for (const Partitions::Number last : partitions_.images(node.relabellings[row % size])) {
      const std::uint32_t count = fillings_[class_after[last]];
      *next++ = count <= greatest_entry ? static_cast<std::int16_t>(count) : large_mark;
    }
  });
}

std::uint32_t ThreeBands::entry(std::size_t node, Partitions::Number row, Partitions::Number column) const {
  const ColumnSetClasses::Node& before = classes_.level(boxes_ - 2)[node];
  const auto& class_after = classes_.level(boxes_ - 1)[before.next[row]].next;
  return fillings_[class_after[partitions_.image(before.relabellings[row], column)]];
}

std::vector<std::uint64_t> ThreeBands::sum_slice(const Batch& batch, std::size_t slice,
                                                 const Control& control) const {
  LowerBand middle(*this, &Share::middle);
  LowerBand bottom(*this, &Share::bottom);
  const Share* last_but_one = shares_below(batch.sets[boxes_ - 2]);
  // By the last box, in units squared. Each has at most 346^3 terms, below 2^46.
  std::vector<UInt128> sums(partitions_.size());

  // With three boxes, the second is already the last but one.
  for (std::size_t second = 0; second < (boxes_ == 3 ? 1 : share_count_); ++second) {
    control.check();
    const std::array first_boxes{shares_below(batch.sets[0])[slice], shares_below(batch.sets[1])[second]};
    middle.fix_first_boxes(first_boxes);
    bottom.fix_first_boxes(first_boxes);
    for (std::size_t start = 0; start < share_count_; start += Strip::size) {
      const std::size_t count = std::min(Strip::size, share_count_ - start);
      middle.fill_strips(last_but_one + start, count);
      bottom.fill_strips(last_but_one + start, count);
      for (const Partitions::Number last : batch.last_boxes)
        sums[last] += band_sum_(middle.strips(), bottom.strips(), shares_below(last), share_count_);
      // The three boxes of a stack play the same part, so a lower box's shares give its tops and partners.
      for (const LowerBand::Entry large : middle.large()) {
        const std::uint64_t value = middle.exact(large);
        for (const auto [top, partner] : shares_[large.last_box])
          sums[top] += value * bottom.exact({partner, large.lane});
      }
      for (const LowerBand::Entry large : bottom.large()) {
        const std::uint64_t value = bottom.exact(large);
        for (const auto [top, partner] : shares_[large.last_box])
          sums[top] += value * middle.in_strips({partner, large.lane});
      }
    }
  }
  std::vector<std::uint64_t> wanted;
  for (const Partitions::Number last : batch.last_boxes) {
    const std::optional<std::uint64_t> sum = (Integer(sums[last]) * unit_ * unit_).to_uint64();
    if (!sum) throw std::overflow_error("a slice passes 2^64");
    wanted.push_back(*sum);
  }
  return wanted;
}

}  // namespace nonet::enumerate
