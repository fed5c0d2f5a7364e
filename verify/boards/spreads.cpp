#include "verify/boards/spreads.hpp"

#include <algorithm>
#include <iterator>

#include "core/arithmetic.hpp"
#include "verify/disjoint_choices.hpp"

namespace nonet::verify::boards {
namespace {

// Each cell in turn is taken or left.
void add_spreads(const HouseList& board, int cell, std::vector<int>& taken, std::vector<Covered>& found,
                 const Control& control) {
  if (cell == board.cell_count()) {
    control.check();
    found.emplace_back();
    for (const int one : taken) found.back().set(one);
    return;
  }
  const auto is_met = [&](int house) {
    const std::vector<int>& cells = board.houses[house];
    return std::find_first_of(cells.begin(), cells.end(), taken.begin(), taken.end()) != cells.end();
  };
  const auto can_wait = [&](int house) { return board.houses[house].back() != cell || is_met(house); };
  const std::vector<int>& houses = board.houses_of[cell];
  if (std::all_of(houses.begin(), houses.end(), can_wait))
    add_spreads(board, cell + 1, taken, found, control);
  if (std::any_of(taken.begin(), taken.end(), [&](int other) { return board.sees[cell][other] != 0; }))
    return;
  taken.push_back(cell);
  add_spreads(board, cell + 1, taken, found, control);
  taken.pop_back();
}

}  // namespace

std::vector<Covered> all_spreads(const HouseList& board, const Control& control) {
  std::vector<int> taken;
  std::vector<Covered> spreads;
  add_spreads(board, 0, taken, spreads, control);
  return spreads;
}

// Disjoint spreads fill every house, but might leave a cell that is in none. And the cells that two of them
// leave open must fit a word.
bool is_countable_by_spreads(const HouseList& board, const std::vector<Covered>& spreads) {
  const auto is_empty = [](const std::vector<int>& houses) { return houses.empty(); };
  const auto is_too_small = [&](const Covered& spread) {
    return board.cell_count() - 2 * static_cast<int>(spread.count()) > 64;
  };
  return std::none_of(board.houses_of.begin(), board.houses_of.end(), is_empty) &&
         std::none_of(spreads.begin(), spreads.end(), is_too_small);
}

// Each symbol has one of the open cells of the first house, so a set of spreads is a choice from their lists.
Integer count_by_spreads(const HouseList& board, const std::vector<Covered>& spreads, const Covered& covered,
                         const Control& control) {
  std::vector<int> open;
  for (int cell = 0; cell < board.cell_count(); ++cell) {
    if (!covered[cell]) open.push_back(cell);
  }
  std::vector<int> firsts;
  std::copy_if(board.houses[0].begin(), board.houses[0].end(), std::back_inserter(firsts),
               [&](int cell) { return !covered[cell]; });
  std::vector<CellSets> lists(firsts.size());
  for (const Covered& spread : spreads) {
    if ((spread & covered).any()) continue;
    std::uint64_t cells = 0;
    for (std::size_t i = 0; i < open.size(); ++i) cells |= std::uint64_t{spread[open[i]] ? 1U : 0U} << i;
    const auto first = std::find_if(firsts.begin(), firsts.end(), [&](int cell) { return spread[cell]; });
    lists[first - firsts.begin()].push_back(cells);
  }
  return factorial(static_cast<int>(firsts.size())) * count_disjoint_choices(lists, control);
}

}  // namespace nonet::verify::boards
