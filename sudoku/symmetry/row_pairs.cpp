#include "sudoku/symmetry/row_pairs.hpp"

#include <algorithm>
#include <bit>

namespace nonet::symmetry {

RowPairs::RowPairs(const Frame& frame) {
  const int width = frame.stack_width;
  // A symbol's two places lie in different boxes; in a Latin square, only in different columns.
  const int apart = width == frame.side ? 1 : width;
  std::vector<Places> all_homes;
  Places places;
  do {
    bool keeps_stacks = true;
    bool is_pair = true;
    for (int column = 0; column < frame.side && (keeps_stacks || is_pair); ++column) {
      keeps_stacks = keeps_stacks && places[column] / width == places[column - column % width] / width;
      is_pair = is_pair && places[column] / apart != column / apart;
    }
    if (keeps_stacks) orders_.push_back(places);
    if (is_pair) all_homes.push_back(places);
  } while (std::next_permutation(places.begin(), places.begin() + frame.side));

  slot_bits_ = static_cast<int>(std::bit_width(3 * all_homes.size()));
  pairs_.resize(std::size_t{1} << slot_bits_);
  // The homes ascend, so the first of each class is its least form.
  for (const Places& homes : all_homes) {
    if (pairs_[slot_of(key_of(homes))].key != 0) continue;
    const auto index = static_cast<std::uint16_t>(forms_.size());
    Form& form = forms_.emplace_back(Form{homes, {}});
    for (std::uint32_t order = 0; order < orders_.size(); ++order) {
      const Places conjugate = homes.conjugated_by(orders_[order]);
      const Key key = key_of(conjugate);
      pairs_[slot_of(key)] = {key, index, index, order};
      if (conjugate == homes) form.automorphisms.push_back({orders_[order], orders_[order].inverse()});
    }
  }
  for (const Places& homes : all_homes) {
    Pair& pair = pairs_[slot_of(key_of(homes))];
    pair.lesser_form = std::min(pair.form, pairs_[slot_of(key_of(homes.inverse()))].form);
  }
}

}  // namespace nonet::symmetry
