// Orderly generation of plain grids and Latin squares, a row at a time.
//
// A least form opens with the least of its pairs of rows (row_pairs.hpp). So a new row is dropped if it makes
// a lesser pair with a row of its band. If it makes an equal pair, the grid could open there instead, once
// for each order of the columns that gives that pair: these are the grid's rivals. A rival has no choice
// left, since its first row settles the labels and its first column the order of the rows. It is compared
// with the grid as far as the rows so far allow, and then waits for the row that it needs next. A lesser
// rival drops the grid, a greater one is forgotten, and those that tie to the end are the automorphisms.
// Where the board can be transposed, the pairs of columns give more rivals once the grid is full.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "sudoku/symmetry/classes.hpp"
#include "sudoku/symmetry/row_pairs.hpp"

namespace nonet::symmetry {

// Four rows can be finished in some thousands of ways, which is little to hold and enough for a thread.
constexpr int rows_left_to_threads = 4;

// The first rows of a grid, such that no symmetry makes less of them. A copy can go on by itself.
class LeastRows {
 public:
  LeastRows(const Frame& frame, const RowPairs& pairs);

  // Calls `reached` on each way to go on to so many rows, in ascending order, until it returns false.
  // Returns false if it did.
  bool extend_to(int rows, const std::function<bool()>& reached);
  // The same from the first row, for the rows that begin with the least top band of that number, from 1, or
  // with any. Throws InputError if there is no such band.
  bool extend_band(std::optional<int> band, int rows, const std::function<bool()>& reached);

  // The rows of the top band; 1 for a Latin square, which has no bands.
  int top_rows() const { return height_ == side_ ? 1 : height_; }
  const Places& row(int index) const { return grid_.symbols[index]; }
  // Goes straight to rows that extend_to() has reached before. There is no way back.
  void append(const Places& symbols);

  // These two are for a full grid.
  int automorphisms() const { return automorphisms_; }
  void append_to(Grid& grids) const;

 private:
  template <class T>
  using PerLine = std::array<T, longest_tabled_side>;

  // A grid's rows, or its columns.
  struct LineSet {
    PerLine<Places> symbols{};
    // The inverses: where each symbol stands in each line.
    PerLine<Places> places{};
  };

  // Two lines that equal the grid's first two, read in this order and with these labels.
  struct Opening {
    Places columns;
    Places labels;
    // The inverse of `labels`.
    Places symbols;
  };

  struct Rival {
    // It needs the row that has this symbol in this column; or, for no_symbol, the end of the band.
    std::uint8_t column = 0;
    std::uint8_t symbol = 0;
    std::uint8_t opening = 0;
    // How many of its rows equal the grid's, and the line that gave the last of them.
    std::uint8_t level = 2;
    std::uint8_t last_line = 0;
    // Of the opening pair's form.
    std::uint16_t automorphism = 0;
  };

  static constexpr std::uint8_t no_row = 255;
  static constexpr std::uint8_t no_symbol = 255;

  // The symbols that a row has so far: as bits, and above bit 16 as a hexadecimal digit for each column.
  using Beginning = std::uint64_t;
  static constexpr int digit_shift(int column) { return 16 + 4 * column; }

  // Working space, which a copy of the rows has no use for.
  struct Beginnings {
    Beginnings() = default;
    Beginnings(const Beginnings& /*other*/) {}
    Beginnings& operator=(const Beginnings&) = delete;

    PerLine<std::vector<Beginning>> by_row;
  };

  struct LinePair {
    std::uint8_t first;
    std::uint8_t second;
    bool transposed;
  };
  // A Latin square of order 9 has 36 pairs of rows, and 36 of columns.
  static constexpr std::size_t most_line_pairs = 72;

  struct Goal {
    int rows;
    const std::function<bool()>& reached;
  };

  const LineSet& lines(bool transposed) const { return transposed ? columns_ : grid_; }
  void write(int row, Beginning whole);
  void erase(int row);
  void toggle(int row);
  std::span<const Beginning> ways_to_fill(int row, unsigned first_symbols,
                                          std::vector<Beginning>& space) const;
  bool extend(const Goal& goal);
  bool add_row(Beginning whole, const Goal& goal);
  bool add_last_three_rows(const Goal& goal);
  bool is_still_least(int old_rows);
  bool opens_less(LinePair opening_lines);
  bool is_less(Rival rival, bool transposed);
  unsigned first_column() const;

  const RowPairs& pairs_;
  int side_;
  int height_;
  bool transposable_;
  PerLine<std::uint8_t> band_top_{};
  PerLine<std::uint8_t> stack_{};
  // Whether the row must open with the least symbol that the first column lacks.
  PerLine<bool> opens_least_{};
  // The pairs of rows that share a band, by their later row, and then those of columns if they count.
  std::array<LinePair, most_line_pairs> line_pairs_{};
  // How many of them a grid of so many rows has.
  std::array<std::uint8_t, longest_tabled_side + 1> pairs_within_{};

  int rows_ = 1;
  LineSet grid_;
  // Its `places` have no_row for the symbols that a column lacks.
  LineSet columns_;
  // Symbols as bits: by column, and by a band's top row and a stack.
  PerLine<unsigned> in_column_{};
  PerLine<PerLine<unsigned>> in_box_{};

  // Of the first two rows.
  std::uint32_t form_ = 0;
  std::span<const RowPairs::Automorphism> form_automorphisms_;
  std::vector<Opening> openings_;
  // The rivals that are undecided after each row.
  PerLine<std::vector<Rival>> waiting_;
  int automorphisms_ = 0;
  Beginnings beginnings_;
};

}  // namespace nonet::symmetry
