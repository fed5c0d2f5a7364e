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
#include <stdexcept>

#include "core/arithmetic.hpp"
#include "core/system.hpp"
#include "jobs/threads.hpp"

namespace nonet::enumerate {

namespace {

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
  for (const Batch& batch : batches) {
    std::for_each_n(batch.sets.begin(), boxes_ - 1, list_below);
    std::for_each(batch.last_boxes.begin(), batch.last_boxes.end(), list_below);
  }
}

// The two orders of the lower bands, and the orders of the rows of each. A band has as many rows as boxes.
Integer ThreeBands::multiplier() const { return 2 * power(factorial(boxes_), 2); }

// Copies one lower band's part of the table into the strips. `needed` marks the partitions that its last box
// can have under the batch.
class ThreeBands::LowerBand {
 public:
  LowerBand(const ThreeBands& method, Partitions::Number Share::* band,
            const std::vector<std::uint8_t>& needed)
      : method_(method), band_(band), needed_(needed), zeros_(needed.size()), in_table_(needed.size()) {}

  // Finds the square table for these shares. It is stored for their node, and so under a relabelling.
  void fix_first_boxes(const std::array<Share, 2>& shares) {
    place_ = method_.classes_.locate({shares[0].*band_, shares[1].*band_}, method_.boxes_ - 2);
    const std::vector<Partitions::Number> last_boxes =
        method_.partitions_.images(place_.relabelling.inverse());
    // In the table's order, so that its rows are read straight through.
    copies_.resize(last_boxes.size() + 1);
    Copy* const copies = copies_.data();
    const std::uint8_t* const needed = needed_.data();
    std::size_t kept = 0;
    for (std::size_t column = 0; column < last_boxes.size(); ++column) {
      const Copy copy{static_cast<Partitions::Number>(column), last_boxes[column]};
      in_table_[copy.to] = copy.from;
      copies[kept] = copy;
      kept += needed[copy.to];
    }
    copies_.resize(kept);
  }

  // Copies the rows for up to Strip::size shares of the last box but one.
  void fill_strips(const Share* shares, std::size_t count, Strip* strips) const {
    const std::size_t size = needed_.size();
    std::array<const std::uint32_t*, Strip::size> rows;
    rows.fill(zeros_.data());
    for (std::size_t i = 0; i < count; ++i)
      rows[i] = &method_.table_[(place_.node * size + in_table_[shares[i].*band_]) * size];
    const std::size_t side = band_ == &Share::middle ? 0 : 1;
    for (const Copy copy : copies_) {
      std::uint32_t* entries = &strips[copy.to].fillings[side];
      for (std::size_t i = 0; i < Strip::size; ++i) entries[2 * i] = rows[i][copy.from];
    }
  }

 private:
  // From a column of the table to the strip of its partition.
  struct Copy {
    Partitions::Number from;
    Partitions::Number to;
  };

  const ThreeBands& method_;
  Partitions::Number Share::* band_;
  const std::vector<std::uint8_t>& needed_;
  std::vector<std::uint32_t> zeros_;
  ColumnSetClasses::Place place_{};
  // Each partition's row in the square table, which is also its column.
  std::vector<Partitions::Number> in_table_;
  std::vector<Copy> copies_;
};

double ThreeBands::table_bytes(const ColumnSetClasses& classes) {
  const auto size = static_cast<double>(classes.partitions().size());
  return sizeof(std::uint32_t) * size * size *
         static_cast<double>(classes.level(classes.box().rows - 2).size());
}

ThreeBands::ThreeBands(const ColumnSetClasses& classes, const std::vector<std::uint32_t>& fillings,
                       const std::vector<Batch>& batches, const Control& control)
    : classes_(classes), partitions_(classes.partitions()), boxes_(classes.box().rows) {
  list_shares(batches);
  const std::size_t size = partitions_.size();
  const auto& nodes = classes.level(boxes_ - 2);
  table_.reset(new std::uint32_t[nodes.size() * size * size]);
  advise_huge_pages(table_.get(), static_cast<std::size_t>(table_bytes(classes)));
  jobs::for_each(control, "tabulating", nodes.size() * size, [&](std::uint64_t row) {
    const ColumnSetClasses::Node& node = nodes[row / size];
    const auto& class_after = classes.level(boxes_ - 1)[node.next[row % size]].next;
    std::uint32_t* entry = &table_[row * size];
    for (const Partitions::Number last : partitions_.images(node.relabellings[row % size])) {
      *entry++ = fillings[class_after[last]];
    }
  });
}

std::vector<std::uint64_t> ThreeBands::sum_slice(const Batch& batch, std::size_t slice,
                                                 const Control& control) const {
  std::vector<std::uint8_t> needed(partitions_.size());
  for (const Partitions::Number last : batch.last_boxes) {
    for (std::size_t i = 0; i < share_count_; ++i) needed[shares_below(last)[i].middle] = 1;
  }
  LowerBand middle(*this, &Share::middle, needed);
  LowerBand bottom(*this, &Share::bottom, needed);
  std::vector<Strip> strips(partitions_.size());
  const Share* last_but_one = shares_below(batch.sets[boxes_ - 2]);
  std::vector<std::uint64_t> sums(batch.last_boxes.size());

  // With three boxes, the second is already the last but one.
  for (std::size_t second = 0; second < (boxes_ == 3 ? 1 : share_count_); ++second) {
    control.check();
    const std::array first_boxes{shares_below(batch.sets[0])[slice], shares_below(batch.sets[1])[second]};
    middle.fix_first_boxes(first_boxes);
    bottom.fix_first_boxes(first_boxes);
    for (std::size_t start = 0; start < share_count_; start += Strip::size) {
      const std::size_t count = std::min(Strip::size, share_count_ - start);
      middle.fill_strips(last_but_one + start, count, strips.data());
      bottom.fill_strips(last_but_one + start, count, strips.data());
      for (std::size_t band = 0; band < sums.size(); ++band) {
        const std::uint64_t sum =
            band_sum_(strips.data(), shares_below(batch.last_boxes[band]), share_count_ / 2);
        if (__builtin_add_overflow(sums[band], sum, &sums[band]))
          throw std::overflow_error("a slice passes 2^64");
      }
    }
  }
  return sums;
}

}  // namespace nonet::enumerate
