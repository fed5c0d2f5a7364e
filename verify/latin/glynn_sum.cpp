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
  list_tail();
}

void GlynnSum::list_tail() {
  constexpr std::size_t enough_choices = 64;
  const std::size_t width = width_;
  std::size_t choices = 1;
  tail_changes_.assign(width, 0);
  tail_run_ = runs_.size();
  for (int row = order_ - 1; tail_run_ > 0; --tail_run_) {
    const int run = runs_[tail_run_ - 1];
    if (choices > 1 && choices * (run + 1) > enough_choices) break;
    row -= run;
    tail_changes_.resize(choices * (run + 1) * width);
    int* change = tail_changes_.data();
    for (int negated = 0; negated < run; ++negated) {
      const int* const entries = entries_ + (row + negated) * width;
      for (std::size_t choice = 0; choice < choices; ++choice, change += width) {
        for (std::size_t j = 0; j < width; ++j) change[choices * width + j] = change[j] - 2 * entries[j];
      }
    }
    choices *= run + 1;
  }
}

std::uint64_t GlynnSum::modulo(std::size_t prime) {
  const Field& field = fields_[prime];
  tail_weights_.assign(1, field.shifts[1]);
  for (std::size_t run = runs_.size(); run-- > tail_run_;) {
    const std::size_t choices = tail_weights_.size();
    for (int negated = 1; negated <= runs_[run]; ++negated) {
      const std::uint64_t factor = signed_binomial(prime, runs_[run], negated);
      for (std::size_t i = 0; i < choices; ++i)
        tail_weights_.push_back(field.prime.shifted_product(tail_weights_[i], factor));
    }
  }
  // Each word of a term has divided it by 2^64.
  const int words = (order_ + sums_per_word_ - 1) / sums_per_word_;
  return field.prime.shifted_product(from_run(0, 0, sums_.data(), prime), field.shifts[words]);
}

// Over the signs of the rows from `row` on, which begins `run`.
std::uint64_t GlynnSum::from_run(std::size_t run, int row, const int* sums, std::size_t prime) {
  const Modulus& modulus = fields_[prime].prime;
  if (run == tail_run_) {
    if (sums_per_word_ == 4) return over_tail<4>(sums, modulus);
    return sums_per_word_ == 3 ? over_tail<3>(sums, modulus) : over_tail<2>(sums, modulus);
  }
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

template <int SumsPerWord>
std::uint64_t GlynnSum::over_tail(const int* sums, const Modulus& prime) const {
  const int* changes = tail_changes_.data();
  Int128 total = 0;  // Of at most 200 terms, each below 2^62.
  for (const std::uint64_t weight : tail_weights_) {
    auto product = static_cast<std::int64_t>(weight);
    for (int j = 0; j < order_; j += SumsPerWord) {
      std::int64_t word = sums[j] + changes[j];
      for (int i = 1; i < SumsPerWord; ++i) word *= sums[j + i] + changes[j + i];
      product = prime.signed_shifted_product(product, word);
    }
    total += product;
    changes += width_;
  }
  return prime.of_small(static_cast<std::int64_t>(total % static_cast<std::int64_t>(prime.value())));
}

}  // namespace nonet::verify::latin
