// A spread is a set of cells that one symbol can take: one in every house, and no two in a short group.
#pragma once

#include <bitset>
#include <vector>

#include "core/control.hpp"
#include "core/integer.hpp"
#include "verify/boards/house_list.hpp"

namespace nonet::verify::boards {

inline constexpr int most_spread_cells = 128;
using Covered = std::bitset<most_spread_cells>;

std::vector<Covered> all_spreads(const HouseList& board, const Control& control);

// Whether count_by_spreads() takes this board.
bool is_countable_by_spreads(const HouseList& board, const std::vector<Covered>& spreads);

// The ways to fill the rest of a board on which 1 and 2 cover these cells. It does not visit them cell by
// cell, and so is many times quicker than count_completions() where they are many.
Integer count_by_spreads(const HouseList& board, const std::vector<Covered>& spreads, const Covered& covered,
                         const Control& control);

}  // namespace nonet::verify::boards
