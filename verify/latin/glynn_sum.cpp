#include "verify/latin/glynn_sum.hpp"

#include <algorithm>
#include <cstdlib>

namespace nonet::verify::latin {

// The width is a whole number of words, whether those have two column sums, three or four.
GlynnSum::GlynnSum(int order, const std::vector<Modulus>& primes)
    : order_(order), width_(std::max((order + 2) / 3 * 3, (order + 3) / 4 * 4)), sums_((order + 1) * width_) {
  for (const Modulus& prime : primes) {
    const std::uint64_t shift = prime.power(2, 64);
    Field& field = fields_.emplace_back(Field{prime, {shift}, {1}});
    for (int m = 1; m <= order; ++m) {
      field.shifts.push_back(prime.product(field.shifts.back(), shift));
      for (int b = 0; b <= m; ++b) {
        const auto above = [&](int i) { return i < 0 || i == m ? 0 : field.binomials[m * (m - 1) / 2 + i]; };
        field.binomials.push_back(prime.sum(above(b), prime.negative(above(b - 1))));
      }
    }
  }
}

void GlynnSum::set_matrix(const int* entries, std::span<const int> runs) {
  entries_ = entries;
  runs_.assign(runs.begin(), runs.end());
  --runs_.back();
  const int width = width_;
  int* const sums = sums_.data();
  int* const sizes = sums + width;
  std::fill_n(sums, 2 * width, 0);
  std::fill(sums + order_, sums + width, 1);
  for (const int* row = entries; row != entries + order_ * width; row += width) {
    for (int j = 0; j < width; ++j) {
      sums[j] += row[j];
      sizes[j] += std::abs(row[j]);
    }
  }
  const int greatest = *std::max_element(sizes, sizes + width);
  sums_per_word_ = greatest <= 1 << 15 ? 4 : greatest <= 1 << 20 ? 3 : 2;
  words_ = (order_ + sums_per_word_ - 1) / sums_per_word_;
  list_tail();
}

void GlynnSum::list_tail() {
  constexpr std::size_t enough_choices = 64;
  std::size_t choices = 1;
  for (tail_run_ = runs_.size(); tail_run_ > 0; --tail_run_) {
    const std::size_t more = choices * (runs_[tail_run_ - 1] + 1);
    if (choices > 1 && more > enough_choices) break;
    choices = more;
  }
  tail_length_ = (choices + ColumnSums::block - 1) / ColumnSums::block * ColumnSums::block;
  tail_changes_.assign(width_ * tail_length_, 0);
  tail_words_.resize(words_ * tail_length_);

  const std::size_t length = tail_length_;
  const int order = order_;
  std::size_t listed = 1;
  int row = order - 1;
  for (std::size_t run = runs_.size(); run-- > tail_run_;) {
    row -= runs_[run];
    const std::size_t before = listed;
    for (int negated = 0; negated < runs_[run]; ++negated, listed += before) {
      const int* const entries = entries_ + (row + negated) * width_;
      for (int j = 0; j < order; ++j) {
        int* const next = &tail_changes_[j * length + listed];
        const int change = -2 * entries[j];
        std::transform(next - before, next, next, [=](int earlier) { return earlier + change; });
      }
    }
  }
}

std::uint64_t GlynnSum::modulo(std::size_t prime) {
  const Field& field = fields_[prime];
  tail_weights_.assign(1, static_cast<std::int64_t>(field.shifts[1]));
  for (std::size_t run = runs_.size(); run-- > tail_run_;) {
    const std::size_t choices = tail_weights_.size();
    for (int negated = 1; negated <= runs_[run]; ++negated) {
      const auto factor = static_cast<std::int64_t>(signed_binomial(prime, runs_[run], negated));
      for (std::size_t i = 0; i < choices; ++i)
        tail_weights_.push_back(field.prime.signed_shifted_product(tail_weights_[i], factor));
    }
  }
  // Each word of a term has divided it by 2^64.
  return field.prime.shifted_product(from_run(0, 0, sums_.data(), prime), field.shifts[words_]);
}

// Over the signs of the rows from `row` on, which begins `run`.
std::uint64_t GlynnSum::from_run(std::size_t run, int row, const int* sums, std::size_t prime) {
  const Modulus& modulus = fields_[prime].prime;
  if (run == tail_run_) return over_tail(sums, modulus);
  const int width = width_;
  const int length = runs_[run];
  int* const changed = &sums_[(run + 1) * width];
  std::uint64_t total = from_run(run + 1, row + length, sums, prime);
  for (int negated = 1; negated <= length; ++negated, sums = changed) {
    const int* const entries = entries_ + (row + negated - 1) * width;
    for (int j = 0; j < width; ++j) changed[j] = sums[j] - 2 * entries[j];
    const std::uint64_t rest = from_run(run + 1, row + length, changed, prime);
    total = modulus.sum(total, modulus.shifted_product(signed_binomial(prime, length, negated), rest));
  }
  return total;
}

std::uint64_t GlynnSum::over_tail(const int* sums, Modulus prime) {
  list_words_({sums, tail_changes_.data(), tail_length_, sums_per_word_}, words_, tail_words_.data());
  // The words are multiplied in a row at a time, so that no product waits for the one before.
  const std::size_t choices = tail_weights_.size();
  const std::int64_t* products = tail_weights_.data();
  std::int64_t* row = tail_words_.data();
  for (int rows = words_; rows > 1; --rows, products = row, row += tail_length_) {
    for (std::size_t i = 0; i < choices; ++i) row[i] = prime.signed_shifted_product(products[i], row[i]);
  }
  Int128 total = 0;  // Of at most 200 terms, each below 2^62.
  for (std::size_t i = 0; i < choices; ++i) total += prime.signed_shifted_product(products[i], row[i]);
  return prime.of_small(static_cast<std::int64_t>(total % static_cast<std::int64_t>(prime.value())));
}

}  // namespace nonet::verify::latin
