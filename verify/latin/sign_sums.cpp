// Counts k x n Latin rectangles by a sum over signs, which knows nothing of graphs. Fix the first row, and
// give a sign to each symbol in each of the others. Averaged over the signs, a product survives only if every
// row has every symbol once. The average over the last row is a permanent, by Glynn's formula, which leaves
//
//   rectangles = n! x 2^(-rn) x the sum, over the r x n matrices X of signs, of (product of X) x per(A),
//
// where r = k - 2, A[j][m] is the permanent of X without columns j and m, and A[j][j] = 0. Permuting columns,
// permuting rows and negating rows all keep a term, so few X of each class are needed.
#include "verify/latin/sign_sums.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <numeric>

#include "core/arithmetic.hpp"
#include "core/random.hpp"
#include "jobs/threads.hpp"
#include "verify/latin/glynn_sum.hpp"

namespace nonet::verify::latin {
namespace {

// The top of X is all its rows but the last. A column of it has a bit for each row in which it is negative.
constexpr std::size_t most_sign_rows = std::size(max_orders_by_signs) - 4;
constexpr std::size_t most_sign_columns = 1 << most_sign_rows;
using ByColumn = std::array<std::uint8_t, most_sign_columns>;

struct SignClass {
  // How often the top has each column.
  ByColumn repeats{};
  int columns = 0;
  unsigned last_column = 0;
  // The ways to permute and negate rows that keep it, up to the order of its columns.
  int symmetries = 0;
};

// Orderly generation. A class is named by its member whose repeats are lexicographically greatest, and such a
// member is still the greatest without its last column.
class SignClasses {
 public:
  explicit SignClasses(int rows) : kinds_(1U << rows) {
    std::vector<int> order(rows);
    std::iota(order.begin(), order.end(), 0);
    do {
      ByColumn& image = row_permutations_.emplace_back();
      for (unsigned column = 0; column < kinds_; ++column)
        for (int row = 0; row < rows; ++row) image[column] |= (column >> row & 1U) << order[row];
    } while (std::next_permutation(order.begin(), order.end()));
  }

  std::size_t group_order() const { return kinds_ * row_permutations_.size(); }

  // Visits the classes of so many columns that begin with `stem`.
  void extend(const SignClass& stem, int columns, const std::function<void(const SignClass&)>& visit) const {
    if (stem.columns == columns) return visit(stem);
    SignClass longer = stem;
    ++longer.columns;
    for (; longer.last_column < kinds_; ++longer.last_column) {
      ++longer.repeats[longer.last_column];
      longer.symmetries = symmetries_if_greatest(longer.repeats);
      if (longer.symmetries != 0) extend(longer, columns, visit);
      --longer.repeats[longer.last_column];
    }
  }

  // The classes of so many columns; or of fewer, if those are already plenty to share out.
  std::vector<SignClass> stems(int columns, const Control& control) const {
    std::vector<SignClass> found(1);
    for (int length = 1; length <= columns && found.size() < 20'000; ++length) {
      std::vector<SignClass> longer;
      for (const SignClass& stem : found) {
        control.check();
        extend(stem, length, [&](const SignClass& one) { longer.push_back(one); });
      }
      found = std::move(longer);
    }
    return found;
  }

 private:
  // 0 if the class has a greater member.
  int symmetries_if_greatest(const ByColumn& repeats) const {
    int symmetries = 0;
    for (unsigned negated = 0; negated < kinds_; ++negated) {
      if (repeats[negated] < repeats[0]) continue;
      for (const ByColumn& image : row_permutations_) {
        unsigned column = 0;
        while (column < kinds_ && repeats[image[column] ^ negated] == repeats[column]) ++column;
        if (column == kinds_)
          ++symmetries;
        else if (repeats[image[column] ^ negated] > repeats[column])
          return 0;
      }
    }
    return symmetries;
  }

  unsigned kinds_;
  std::vector<ByColumn> row_permutations_;
};

// For each set of rows of the top, the permanent of those rows on some of the columns: below 2^24 in size.
class RowPermanents {
 public:
  explicit RowPermanents(int rows) : all_rows_((1U << rows) - 1) {}

  int of_all_rows() const { return by_rows_[all_rows_]; }

  void add(unsigned column) {
    for (unsigned rows = all_rows_; rows != 0; --rows) by_rows_[rows] += through(column, rows);
  }

  RowPermanents without(unsigned column) const {
    RowPermanents rest = *this;
    for (unsigned rows = 1; rows <= all_rows_; ++rows) rest.by_rows_[rows] -= rest.through(column, rows);
    return rest;
  }

 private:
  // The part of a permanent in which some row takes this further column.
  int through(unsigned column, unsigned rows) const {
    int sum = 0;
    for (unsigned rest = rows; rest != 0; rest &= rest - 1) {
      const unsigned row = rest & -rest;
      sum += (column & row) != 0 ? -by_rows_[rows ^ row] : by_rows_[rows ^ row];
    }
    return sum;
  }

  unsigned all_rows_;
  std::array<int, most_sign_columns> by_rows_{1};
};

// Adds the terms of the matrices X that continue a top: a class of all their rows but the last.
//
// Any row of X might be its last. So each row gets a score that the symmetries keep, and the last must have
// the highest. If t of the r rows tie for that, X stands for r / t terms. It also stands for the X with that
// row negated.
class LastSignRow {
 public:
  LastSignRow(int order, int top_rows, const std::vector<Modulus>& primes, const Control& control)
      : order_(order),
        top_rows_(top_rows),
        primes_(primes),
        control_(control),
        glynn_(order, primes),
        area_(static_cast<std::size_t>(order) * glynn_.width()),
        without_three_(order * area_),
        all_positive_(area_),
        minors_(area_),
        top_weights_(primes.size()),
        sums_(primes.size()) {}

  // For each prime: (r - 1)! x the sum of the terms, with 2^(n-1) per(A) for per(A).
  const std::vector<std::uint64_t>& sums() const { return sums_; }

  void add_top(const SignClass& top, std::size_t images) {
    kinds_.clear();
    std::vector<unsigned> columns;
    Integer weight = images;
    for (unsigned column = 0; column <= top.last_column; ++column) {
      if (top.repeats[column] != 0)
        kinds_.push_back({column, static_cast<int>(columns.size()), top.repeats[column]});
      // The orders of the columns, with the sign of their product.
      for (int repeat = 1; repeat <= top.repeats[column]; ++repeat) {
        columns.push_back(column);
        weight =
            weight * (std::popcount(column) % 2 == 0 ? std::ssize(columns) : -std::ssize(columns)) / repeat;
      }
    }
    for (std::size_t p = 0; p < primes_.size(); ++p) top_weights_[p] = primes_[p].of(weight);
    find_permanents(columns);
    const Overlaps positive = score_top(columns);
    choose(0, positive);
  }

 private:
  // Equal columns of the top, and how many of them the last row negates.
  struct Kind {
    unsigned column;
    int first;
    int repeats;
    int negated = 0;
  };
  // A row's sum, and its inner products with the rows of the top.
  struct Overlaps {
    int sum = 0;
    std::array<int, most_sign_rows> with{};
  };

  static int entry(unsigned column, int row) { return (column >> row & 1) != 0 ? -1 : 1; }

  // What a row adds to another's score. Negating either keeps it.
  static std::uint64_t score(int own_sum, int other_sum, int inner_product) {
    const std::uint64_t sizes = std::abs(own_sum) << 16 | std::abs(other_sum) << 8 | std::abs(inner_product);
    return mix_bits(2 * sizes + (own_sum * other_sum * inner_product < 0 ? 1 : 0));
  }

  // A[j][m] is the sum, over the other columns c, of the last row's sign at c times the permanent of the top
  // without c, j and m.
  void find_permanents(const std::vector<unsigned>& columns) {
    RowPermanents whole(top_rows_);
    for (const unsigned column : columns) whole.add(column);
    std::fill(all_positive_.begin(), all_positive_.end(), 0);
    const auto record = [&](int c, int j, int m, int permanent) {
      for (const int place : {j * glynn_.width() + m, m * glynn_.width() + j}) {
        without_three_[c * area_ + place] = permanent;
        all_positive_[place] += permanent;
      }
    };
    for (int c = 0; c < order_; ++c) {
      const RowPermanents without_one = whole.without(columns[c]);
      for (int j = 0; j < c; ++j) {
        const RowPermanents without_two = without_one.without(columns[j]);
        for (int m = 0, permanent = 0; m < j; ++m) {
          if (m == 0 || columns[m] != columns[m - 1])
            permanent = without_two.without(columns[m]).of_all_rows();
          record(c, j, m, permanent);
          record(j, m, c, permanent);
          record(m, c, j, permanent);
        }
      }
    }
  }

  // Returns the overlaps of a positive row.
  Overlaps score_top(const std::vector<unsigned>& columns) {
    Overlaps positive{order_};
    for (const unsigned column : columns) {
      for (int row = 0; row < top_rows_; ++row) positive.with[row] += entry(column, row);
    }
    top_sums_ = positive.with;
    for (int row = 0; row < top_rows_; ++row) {
      top_scores_[row] = 0;
      for (int other = 0; other < top_rows_; ++other) {
        int inner_product = 0;
        for (const unsigned column : columns) inner_product += entry(column, row) * entry(column, other);
        if (other != row) top_scores_[row] += score(top_sums_[row], top_sums_[other], inner_product);
      }
    }
    return positive;
  }

  // Chooses the last row's signs in the kinds from this one on, so that its sum is not negative.
  void choose(std::size_t index, Overlaps last) {
    if (index == kinds_.size()) return offer(last);
    Kind& kind = kinds_[index];
    for (kind.negated = 0; kind.negated <= kind.repeats && last.sum >= 0; ++kind.negated) {
      choose(index + 1, last);
      last.sum -= 2;
      for (int row = 0; row < top_rows_; ++row) last.with[row] -= 2 * entry(kind.column, row);
    }
  }

  void offer(const Overlaps& last) {
    std::uint64_t own = 0;
    for (int row = 0; row < top_rows_; ++row) own += score(last.sum, top_sums_[row], last.with[row]);
    int ties = 1;
    for (int row = 0; row < top_rows_; ++row) {
      const std::uint64_t other = top_scores_[row] + score(top_sums_[row], last.sum, last.with[row]);
      if (other > own) return;
      ties += other == own ? 1 : 0;
    }
    int share = last.sum == 0 ? 1 : 2;
    for (int factor = 1; factor <= top_rows_ + 1; ++factor) share *= factor == ties ? 1 : factor;
    add_term(share);
  }

  void add_term(int share) {
    minors_ = all_positive_;
    runs_.clear();
    for (const Kind& kind : kinds_) {
      for (int c = kind.first; c < kind.first + kind.negated; ++c) {
        for (std::size_t i = 0; i < area_; ++i) minors_[i] -= 2 * without_three_[c * area_ + i];
      }
      if (kind.negated > 0) runs_.push_back(kind.negated);
      if (kind.negated < kind.repeats) runs_.push_back(kind.repeats - kind.negated);
    }
    // Within the limits, a column of A has sizes that add up to at most (n - 1)! / (n - r - 2)! < 2^26.
    glynn_.set_matrix(minors_.data(), runs_);
    for (std::size_t p = 0; p < primes_.size(); ++p) {
      control_.check();
      std::uint64_t weight = primes_[p].product(top_weights_[p], share);
      for (const Kind& kind : kinds_)
        weight = primes_[p].shifted_product(weight, glynn_.signed_binomial(p, kind.repeats, kind.negated));
      sums_[p] = primes_[p].sum(sums_[p], primes_[p].product(weight, glynn_.modulo(p)));
    }
  }

  int order_;
  int top_rows_;
  const std::vector<Modulus>& primes_;
  const Control& control_;
  GlynnSum glynn_;
  std::size_t area_;
  std::vector<Kind> kinds_;
  std::array<int, most_sign_rows> top_sums_{};
  // From the top's own rows. Scores are modulo 2^64.
  std::array<std::uint64_t, most_sign_rows> top_scores_{};
  // For each column c, the matrix that it adds to A; their sum; and A.
  std::vector<int> without_three_;
  std::vector<int> all_positive_;
  std::vector<int> minors_;
  std::vector<int> runs_;
  std::vector<std::uint64_t> top_weights_;
  std::vector<std::uint64_t> sums_;
};

}  // namespace

SignSum sign_sum(int order, int rows, const std::vector<Modulus>& primes, const Control& control) {
  const int top_rows = rows - 3;
  const SignClasses classes(top_rows);
  const std::vector<SignClass> stems = classes.stems(order, control);
  const std::uint64_t parts = std::min<std::size_t>(stems.size(), 4096);
  const auto residues = [=, &control](std::uint64_t part) {
    LastSignRow last_row(order, top_rows, primes, control);
    const std::function add = [&](const SignClass& top) {
      last_row.add_top(top, classes.group_order() / top.symmetries);
    };
    for (std::size_t i = part; i < stems.size(); i += parts) classes.extend(stems[i], order, add);
    std::vector<std::uint64_t> sums = last_row.sums();
    const Integer divisor = factorial(top_rows) * power(2, (rows - 1) * order - 1);
    for (std::size_t p = 0; p < primes.size(); ++p)
      sums[p] = primes[p].product(sums[p], primes[p].inverse(primes[p].of(divisor)));
    return sums;
  };
  return {parts, residues};
}

Integer rectangles_by_signs(int order, int rows, const Control& control) {
  if (rows == 1) return factorial(order);
  if (rows == 2) {  // The second row is a derangement.
    Integer derangements = 1;
    for (int m = 1; m <= order; ++m) derangements = m * derangements + (m % 2 == 0 ? 1 : -1);
    return factorial(order) * derangements;
  }
  const std::vector<Modulus> primes = primes_past(power(factorial(order), rows - 1), 0);
  const SignSum sum = sign_sum(order, rows, primes, control);
  std::vector<std::vector<std::uint64_t>> parts(sum.parts);
  jobs::for_each(control, "summing over signs", sum.parts,
                 [&](std::uint64_t part) { parts[part] = sum.residues(part); });

  // The Chinese remainder theorem.
  Integer product = 1;
  for (const Modulus& prime : primes) product *= prime.value();
  Integer count;
  for (std::size_t p = 0; p < primes.size(); ++p) {
    Integer residue;
    for (const std::vector<std::uint64_t>& part : parts) residue += part[p];
    const Integer others = product / primes[p].value();
    count += residue * others * primes[p].inverse(primes[p].of(others));
  }
  return factorial(order) * (count % product);
}

}  // namespace nonet::verify::latin
