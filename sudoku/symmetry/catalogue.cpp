#include "sudoku/symmetry/catalogue.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "sudoku/symmetry/least_rows.hpp"

namespace nonet::symmetry {
namespace {

Frame tabled_frame(const Board& board) {
  const std::optional<Frame> frame = Frame::of(board);
  if (frame && frame->side <= longest_tabled_side) return *frame;
  throw InputError(fmt::format("a catalogue needs a plain or Latin board of 2 to {} symbols, which {} is not",
                               longest_tabled_side, quote(board.name())));
}

}  // namespace

Catalogue::Catalogue(const Board& board, std::optional<int> band, const Control& control)
    : frame_(tabled_frame(board)), pairs_(frame_) {
  LeastRows rows(frame_, pairs_);
  const int top_rows = rows.top_rows();
  if (band && top_rows == 1) throw InputError(fmt::format("--band: {} has no bands", quote(board.name())));
  // More rows would make too many parts to hold.
  rows_per_part_ = std::clamp(frame_.side - rows_left_to_threads, top_rows, top_rows == 1 ? 3 : 4);
  rows.extend_band(band, rows_per_part_, [&] {
    control.check();
    for (int row = 0; row < rows_per_part_; ++row) rows_.push_back(rows.row(row));
    return true;
  });
}

void Catalogue::for_each_in(std::size_t part, const Visitor& visit, const Control& control) const {
  LeastRows rows(frame_, pairs_);
  for (int row = 1; row < rows_per_part_; ++row) rows.append(rows_[part * rows_per_part_ + row]);
  Grid grid;
  rows.extend_to(frame_.side, [&] {
    control.check();
    grid.clear();
    rows.append_to(grid);
    visit(grid, rows.automorphisms());
    return true;
  });
}

}  // namespace nonet::symmetry
