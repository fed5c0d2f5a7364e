// The vector part of Glynn's formula: column sums, multiplied together as far as a word holds them exactly.
#pragma once

#include <cstddef>
#include <cstdint>

namespace nonet::verify::latin {

struct ColumnSums {
  static constexpr std::size_t block = 16;

  // For each column, its sum; and a row with what each choice of signs adds to that.
  const int* sums;
  const int* changes;
  // The length of a row, which is a whole number of blocks.
  std::size_t choices;
  // 4 if no changed sum passes 2^15 in size, 3 if none passes 2^20, and otherwise 2.
  int per_word;
};

// Writes `count` rows. Each has, for every choice, the product of the sums of the next `per_word` columns.
using ListWords = void (*)(const ColumnSums& columns, int count, std::int64_t* words);

// The version for the vector path in use.
ListWords word_lister();

}  // namespace nonet::verify::latin
