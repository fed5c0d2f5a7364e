// The least form of every pair of rows that can share a band.
//
// Up to relabelling, a pair is a permutation of the columns: the second row's symbol in column c stands in
// the first row at homes[c]. Labelled so that the first row is 0 1 2 ..., the second row is `homes` itself,
// and reordering the columns conjugates it. A grid's least form begins with the least conjugate of any of its
// pairs: 9x9 has 12096 pairs, and the 1296 orders of its columns bring each to one of a few forms.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/permutation.hpp"
#include "sudoku/symmetry/classes.hpp"

namespace nonet::symmetry {

// Of columns or symbols, from 0. On a smaller board the rest stay in place.
using Places = SmallPermutation<longest_tabled_side>;

class RowPairs {
 public:
  struct Pair {
    // Indices into forms() and for order(): taking the columns in that order gives that form.
    std::uint16_t form = 0;
    // The lesser of `form` and that of the same two rows, exchanged.
    std::uint16_t lesser_form = 0;
    std::uint32_t order = 0;
  };

  struct Automorphism {
    Places order;
    Places inverse;
  };

  struct Form {
    Places homes;
    // The orders of the columns that give the form again.
    std::vector<Automorphism> automorphisms;
  };

  explicit RowPairs(const Frame& frame);

  // Ascending.
  const std::vector<Form>& forms() const { return forms_; }
  const Places& order(const Pair& pair) const { return orders_[pair.order]; }

  // The two rows, with the first given as the column of each symbol.
  const Pair& find(const Places& first_columns, const Places& second) const {
    return pairs_[index_of(second, first_columns)];
  }

 private:
  // Three homes: the number of their set, among the 84, and of their order, among the 6.
  struct Triple {
    std::uint8_t set = 0;
    std::uint8_t order = 0;
  };
  static constexpr int triple_sets = 84;
  static constexpr int orders_per_block = 6 * 6 * 6;

  Triple triple_at(int column, const Places& second, const Places& first_columns) const {
    return triples_[first_columns[second[column]]][first_columns[second[column + 1]]]
                   [first_columns[second[column + 2]]];
  }
  // The homes are cut in three triples. Their sets pick a block of pairs_, and their orders a place in it. So
  // the table of 9x9 has no gaps, and stays in the cache.
  std::size_t index_of(const Places& second, const Places& first_columns = {}) const {
    const Triple left = triple_at(0, second, first_columns);
    const Triple middle = triple_at(3, second, first_columns);
    const Triple right = triple_at(6, second, first_columns);
    return blocks_[left.set * triple_sets + middle.set] + 36 * left.order + 6 * middle.order + right.order;
  }
  void make_blocks(const std::vector<Places>& all_homes);

  std::vector<Places> orders_;
  std::vector<Form> forms_;
  std::array<std::array<std::array<Triple, 9>, 9>, 9> triples_{};
  // Where each block begins.
  std::vector<std::uint32_t> blocks_;
  std::vector<Pair> pairs_;
};

}  // namespace nonet::symmetry
