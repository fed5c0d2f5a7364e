#pragma once

#include <set>

#include "verify/disjoint_choices.hpp"
#include "verify/magic/diagonal_board.hpp"

namespace nonet::verify::magic {

// Completes a legal filling symbol by symbol.
class Placements {
 public:
  Placements(const DiagonalBoard& board, const Permutation& filling);

  // For each symbol, how many of the marked cells it may take, its givens included.
  std::vector<std::set<int>> possible_counts(const std::vector<bool>& marked) const;
  // Drops the placements that take another number of them. The counts must add up to the marked cells.
  void keep_counts(const std::vector<bool>& marked, const std::vector<int>& counts);

  std::uint64_t completions(const Control& control) const;
  // Those that a symmetry, which must keep the filling, sends to a relabelling of themselves.
  std::uint64_t symmetric_completions(const Permutation& symmetry, const Control& control) const;

 private:
  void place(int row, std::uint32_t full_houses, std::uint64_t cells, CellSets& found) const;
  int count_marked(const std::vector<bool>& marked, int symbol, std::uint64_t placement) const;
  std::uint64_t moved(std::uint64_t cells, const Permutation& symmetry) const;

  const DiagonalBoard& board_;
  std::vector<int> givens_;
  // At most 64 cells are off the diagonals; each has a bit.
  std::vector<std::uint64_t> bit_of_;
  std::vector<CellSets> by_symbol_;
};

}  // namespace nonet::verify::magic
