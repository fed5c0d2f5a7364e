#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "verify/latin/column_words.hpp"
#include "verify/latin/moduli.hpp"

namespace nonet::verify::latin {

// 2^(n-1) per(A) modulo some primes, by Glynn's formula: give each row of A but the last a sign, and add up
// the products of the signs and of the column sums.
class GlynnSum {
 public:
  GlynnSum(int order, const std::vector<Modulus>& primes);

  // From the start of one row of A to that of the next. The entries past the order must be 0.
  int width() const { return width_; }

  // Takes an A in which the sizes of each column's entries add up to less than 2^30. It must outlive the
  // calls of modulo(). `runs` cuts the rows, and the columns alike, into stretches within which reordering
  // both keeps A. So it matters only how many rows of a run are negated.
  void set_matrix(const int* entries, std::span<const int> runs);
  std::uint64_t modulo(std::size_t prime);

  // (-1)^b C(m, b) x 2^64, which is a factor for Modulus::shifted_product().
  std::uint64_t signed_binomial(std::size_t prime, int m, int b) const {
    return fields_[prime].binomials[m * (m + 1) / 2 + b];
  }

 private:
  struct Field {
    Modulus prime;
    std::vector<std::uint64_t> binomials;
    // The powers of 2^64.
    std::vector<std::uint64_t> shifts;
  };

  void list_tail();
  std::uint64_t from_run(std::size_t run, int row, const int* sums, std::size_t prime);
  std::uint64_t over_tail(const int* sums, Modulus prime);

  int order_;
  int width_;
  std::vector<Field> fields_;
  const int* entries_ = nullptr;
  std::vector<int> runs_;
  // A word is a product of column sums that stays within 2^61. A term is a product of `words_` words.
  int sums_per_word_ = 0;
  int words_ = 0;
  ListWords list_words_ = word_lister();
  // The column sums, with a row for each depth of from_run().
  std::vector<int> sums_;
  // The signs of the runs from this one on are listed beforehand, so that the innermost loop is flat. Each
  // choice has a weight, and a place in the rows of ColumnSums::changes and of the words.
  std::size_t tail_run_ = 0;
  std::size_t tail_length_ = 0;
  std::vector<int> tail_changes_;
  std::vector<std::int64_t> tail_words_;
  std::vector<std::int64_t> tail_weights_;
};

}  // namespace nonet::verify::latin
