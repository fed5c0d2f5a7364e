#include "sudoku/symmetry/row_pairs.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace nonet::symmetry {

void RowPairs::make_blocks(const std::vector<Places>& all_homes) {
  std::uint8_t set = 0;
  for (int least = 0; least < longest_tabled_side; ++least) {
    for (int middle = least + 1; middle < longest_tabled_side; ++middle) {
      for (int greatest = middle + 1; greatest < longest_tabled_side; ++greatest, ++set) {
        std::array homes = {least, middle, greatest};
        std::uint8_t order = 0;
        do {
          triples_[homes[0]][homes[1]][homes[2]] = {set, order++};
        } while (std::next_permutation(homes.begin(), homes.end()));
      }
    }
  }
  constexpr std::uint32_t no_block = std::numeric_limits<std::uint32_t>::max();
  blocks_.assign(std::size_t{triple_sets} * triple_sets, no_block);
  std::uint32_t size = 0;
  for (const Places& homes : all_homes) {
    std::uint32_t& block = blocks_[triple_at(0, homes, {}).set * triple_sets + triple_at(3, homes, {}).set];
    if (block == no_block) block = std::exchange(size, size + orders_per_block);
  }
  pairs_.resize(size);
}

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

  make_blocks(all_homes);
  std::vector<bool> met(pairs_.size());
  // The homes ascend, so the first of each class is its least form.
  for (const Places& homes : all_homes) {
    if (met[index_of(homes)]) continue;
    const auto index = static_cast<std::uint16_t>(forms_.size());
    Form& form = forms_.emplace_back(Form{homes, {}});
    for (std::uint32_t order = 0; order < orders_.size(); ++order) {
      const Places conjugate = homes.conjugated_by(orders_[order]);
      met[index_of(conjugate)] = true;
      pairs_[index_of(conjugate)] = {index, index, order};
      if (conjugate == homes) form.automorphisms.push_back({orders_[order], orders_[order].inverse()});
    }
  }
  for (const Places& homes : all_homes) {
    Pair& pair = pairs_[index_of(homes)];
    pair.lesser_form = std::min(pair.form, pairs_[index_of(homes.inverse())].form);
  }
}

}  // namespace nonet::symmetry
