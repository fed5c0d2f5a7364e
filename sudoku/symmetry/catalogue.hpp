// The least forms of a plain or Latin board, in numbered parts that can be listed apart: the units of a job.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "sudoku/symmetry/row_pairs.hpp"

namespace nonet::symmetry {

// Threads may share it.
class Catalogue {
 public:
  using Visitor = std::function<void(GridView least, int automorphisms)>;

  // Of the forms that begin with the least top band of that number, from 1; or of all. Throws InputError if
  // there is no such band, or the board is not plain or Latin with up to nine symbols.
  Catalogue(const Board& board, std::optional<int> band, const Control& control);

  // A part has the forms that share their first few rows: on 9x9 four rows, and some thousands of forms.
  std::size_t parts() const { return rows_.size() / rows_per_part_; }
  // In ascending order, as the parts are.
  void for_each_in(std::size_t part, const Visitor& visit, const Control& control) const;

 private:
  Frame frame_;
  RowPairs pairs_;
  int rows_per_part_ = 1;
  std::vector<Places> rows_;
};

}  // namespace nonet::symmetry
