// The least form of every pair of rows that can share a band.
//
// Up to relabelling, a pair is a permutation of the columns: the second row's symbol in column c stands in
// the first row at homes[c]. Labelled so that the first row is 0 1 2 ..., the second row is `homes` itself,
// and reordering the columns conjugates it. A grid's least form begins with the least conjugate of any of its
// pairs: 9x9 has 12096 pairs, and the 1296 orders of its columns bring each to one of a few forms.
#pragma once

#include <cstdint>
#include <vector>

#include "core/permutation.hpp"
#include "sudoku/symmetry/classes.hpp"

namespace nonet::symmetry {

// Of columns or symbols, from 0. On a smaller board the rest stay in place.
using Places = SmallPermutation<longest_tabled_side>;

class RowPairs {
 public:
  // The first eight homes, four bits each, which settle the ninth. Keys compare as the rows do.
  using Key = std::uint32_t;

  struct Pair {
    Key key = 0;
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
    return pairs_[slot_of(key_of(second, first_columns))];
  }

 private:
  // The second row, with the first given as the column of each symbol.
  static Key key_of(const Places& second, const Places& first_columns = {}) {
    Key key = 0;
    for (int column = 0; column < 8; ++column) key |= Key{first_columns[second[column]]} << (28 - 4 * column);
    return key;
  }

  // Where the key is, or else a free slot.
  std::size_t slot_of(Key key) const {
    std::size_t slot = key * 0x9E3779B1U >> (32 - slot_bits_);
    while (pairs_[slot].key != key && pairs_[slot].key != 0) slot = (slot + 1) & (pairs_.size() - 1);
    return slot;
  }

  std::vector<Places> orders_;
  std::vector<Form> forms_;
  int slot_bits_ = 0;
  std::vector<Pair> pairs_;
};

}  // namespace nonet::symmetry
