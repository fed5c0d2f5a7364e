#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "enumerate/bands/column_sets.hpp"

namespace nonet::enumerate {

// The partitions that the two boxes below a top box have, in the middle band and in the bottom one.
struct Share {
  Partitions::Number middle;
  Partitions::Number bottom;
};

// One cache line of a lower band's fillings: for one partition of the last box, and 32 shares of the box
// before. None is negative.
struct alignas(64) Strip {
  static constexpr std::size_t size = 32;
  std::array<std::int16_t, size> fillings;
};

// The sum of middle x bottom along the strips, which are indexed by partition, over the given shares of the
// last box. Those number 346 at most, so it is below 2^44.
using BandSum = std::uint64_t (*)(const Strip* middle, const Strip* bottom, const Share* shares,
                                  std::size_t count);

// band_sum.cpp, for the vector path in use.
BandSum band_sum_kernel();

// The completions of a top band in a grid of three bands, for boxes 3x3 and 4x3.
class ThreeBands {
 public:
  static double table_bytes(const ColumnSetClasses& classes);
  // `fillings` is indexed by class, and each is from 1 to 2^23. Only the batches given here can be summed
  // later.
  ThreeBands(const ColumnSetClasses& classes, const std::vector<std::uint32_t>& fillings,
             const std::vector<Batch>& batches, const Control& control);

  // A slice is the part of the sum that has one share of box 1. Completions are multiplier() x the sum over
  // the slices.
  std::size_t slices() const { return share_count_ / 2; }
  Integer multiplier() const;
  // A sum for each band of the batch.
  std::vector<std::uint64_t> sum_slice(const Batch& batch, std::size_t slice, const Control& control) const;

 private:
  class LowerBand;

  void list_shares(const std::vector<Batch>& batches);
  const Share* shares_below(Partitions::Number top) const { return shares_[top].data(); }
  // The same as the table, but slow, and right for a large entry too.
  std::uint32_t entry(std::size_t node, Partitions::Number row, Partitions::Number column) const;

  const ColumnSetClasses& classes_;
  const Partitions& partitions_;
  int boxes_;
  std::size_t share_count_ = 0;
  // By the top box's partition; empty for one that is never needed.
  std::vector<std::vector<Share>> shares_;
  // By class, as multiples of unit_, which divides them all.
  std::vector<std::uint32_t> fillings_;
  std::uint32_t unit_ = 0;
  // Those of every band: by the node of all its boxes but the last two, then by their two partitions.
  // For 4x3, a few in a million are *large*: they pass 15 bits, and are entered as -1.
  std::unique_ptr<std::int16_t[]> table_;
  BandSum band_sum_ = band_sum_kernel();
};

}  // namespace nonet::enumerate
