// The inner sum of cyclic_transversals.cpp. A word has a bit for each negative entry of a vector of signs.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/integer.hpp"

namespace nonet::latin {

inline constexpr std::size_t block_size = 32;

// Words with a weight each. A weight of 0 leaves a place unused.
struct WordBlock {
  std::array<std::uint32_t, block_size> words{};
  std::array<int, block_size> weights{};
};

// Words with one weight.
struct WordRun {
  std::span<const std::uint32_t> words;
  int weight = 0;
};

// The sum, over each x of the block and each y of the runs, of both weights x the product
// of the inner products of x with the n rotations of y. For odd n up to 31.
Integer sum_of_correlations(int n, const WordBlock& block, const std::vector<WordRun>& runs);

}  // namespace nonet::latin
