#include "sudoku/symmetry/least_rows.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "core/errors.hpp"

namespace nonet::symmetry {

LeastRows::LeastRows(const Frame& frame, const RowPairs& pairs)
    : pairs_(pairs), side_(frame.side), height_(frame.band_height), transposable_(frame.transposable()) {
  for (int line = 0; line < side_; ++line) {
    band_top_[line] = line - line % height_;
    // A Latin square has no boxes, and its columns stand in for them.
    stack_[line] = height_ == side_ ? line : line / frame.stack_width;
    opens_least_[line] = line % height_ == 0 || line >= side_ - height_;
    row_with_[line].fill(no_row);
    row_with_[line][line] = 0;
  }
  toggle(0);
}

bool LeastRows::extend_to(int rows, const std::function<bool()>& reached) { return extend({rows, reached}); }

bool LeastRows::extend_band(std::optional<int> band, int rows, const std::function<bool()>& reached) {
  int bands = 0;
  const bool wants_more = extend_to(top_rows(), [&] {
    ++bands;
    return band.value_or(bands) != bands || extend_to(rows, reached);
  });
  if (wants_more && band && (*band < 1 || *band > bands))
    throw InputError(fmt::format("--band: must be from 1 to {} on this board, not {}", bands, *band));
  return wants_more;
}

void LeastRows::append(const Places& symbols) {
  const int row = rows_++;
  grid_.symbols[row] = symbols;
  for (int column = 0; column < side_; ++column) {
    grid_.places[row][symbols[column]] = column;
    row_with_[column][symbols[column]] = row;
  }
  is_still_least();
  toggle(row);
}

void LeastRows::append_to(Grid& grids) const {
  std::size_t at = grids.size();
  grids.resize(at + static_cast<std::size_t>(side_) * side_);
  for (int row = 0; row < side_; ++row) {
    for (int column = 0; column < side_; ++column) grids[at++] = grid_.symbols[row][column] + 1;
  }
}

// Enters a row among what bars symbols from the rows below, or takes it out again.
inline void LeastRows::toggle(int row) {
  if (row == side_ - 1) return;
  for (int column = 0; column < side_; ++column) {
    const unsigned symbol = 1U << grid_.symbols[row][column];
    in_column_[column] ^= symbol;
    in_box_[band_top_[row]][stack_[column]] ^= symbol;
  }
}

inline bool LeastRows::extend(const Goal& goal) {
  if (rows_ == goal.rows) return goal.reached();
  if (rows_ < side_ - 1) return fill(goal);
  // The last row has what each column lacks.
  for (int column = 0; column < side_; ++column) {
    const int symbol = std::countr_one(in_column_[column]);
    grid_.symbols[rows_][column] = symbol;
    grid_.places[rows_][symbol] = column;
  }
  return add_row(goal);
}

// Fills the next row in every way.
inline bool LeastRows::fill(const Goal& goal) {
  const int row = rows_;
  const int last = side_ - 1;
  PerLine<unsigned> allowed{};
  for (int column = 0; column <= last; ++column)
    allowed[column] = ~in_column_[column] & ~in_box_[band_top_[row]][stack_[column]];
  // The first column ascends within each band, and from the top of one band to the top of the next.
  allowed[0] &= opens_least_[row] ? -allowed[0] : ~1U << grid_.symbols[row - 1][0];

  // The beginnings of the row grow a column at a time. They are written first and counted afterwards, since
  // a jump here could not be predicted.
  std::vector<Beginning>& beginnings = beginnings_.by_row[row];
  std::size_t first = 0;
  std::size_t end = 1;
  beginnings.resize(std::max<std::size_t>(beginnings.size(), 1));
  beginnings[0] = 0;
  for (int column = 0; column <= last && first < end; ++column) {
    const unsigned options = allowed[column] & ((1U << side_) - 1);
    if (const std::size_t room = end + (end - first) * side_; beginnings.size() < room)
      beginnings.resize(room);
    Beginning* const list = beginnings.data();
    std::size_t size = end;
    for (; first < end; ++first) {
      const Beginning before = list[first];
      for (unsigned rest = options; rest != 0; rest &= rest - 1) {
        const unsigned symbol = rest & -rest;
        list[size] = before | symbol | Beginning(std::countr_zero(rest)) << (16 + 4 * column);
        size += (before & symbol) == 0 ? 1 : 0;
      }
    }
    end = size;
  }
  for (; first < end; ++first) {
    const Beginning whole = beginnings[first];
    for (int column = 0; column <= last; ++column) {
      const int symbol = static_cast<int>(whole >> (16 + 4 * column) & 15);
      grid_.symbols[row][column] = symbol;
      grid_.places[row][symbol] = column;
    }
    if (!add_row(goal)) return false;
  }
  return true;
}

inline bool LeastRows::add_row(const Goal& goal) {
  const int row = rows_++;
  const Places& symbols = grid_.symbols[row];
  for (int column = 0; column < side_; ++column) row_with_[column][symbols[column]] = row;
  const std::size_t openings_before = openings_.size();
  bool goes_on = true;
  if (is_still_least()) {
    toggle(row);
    goes_on = extend(goal);
    toggle(row);
  }
  openings_.resize(openings_before);
  for (int column = 0; column < side_; ++column) row_with_[column][symbols[column]] = no_row;
  --rows_;
  return goes_on;
}

inline bool LeastRows::is_still_least() {
  const int row = rows_ - 1;
  if (row == 1) {
    form_ = pairs_.find(grid_.places[0], grid_.symbols[1]).form;
    if (pairs_.forms()[form_].homes != grid_.symbols[1]) return false;
    form_automorphisms_ = pairs_.forms()[form_].automorphisms;
  }
  // Pairs are quick to look up, so all of them come before any rival.
  equal_count_ = 0;
  if (!has_no_lesser_pair(false, row)) return false;
  if (rows_ == side_ && transposable_ && !has_no_lesser_columns()) return false;

  automorphisms_ = 0;
  waiting_[row].clear();
  const bool ends_band = rows_ % height_ == 0;
  for (const Rival& rival : waiting_[row - 1]) {
    if (rival.symbol == no_symbol ? ends_band : rival.symbol == grid_.symbols[row][rival.column]) {
      if (is_less(rival, false)) return false;
    } else {
      waiting_[row].push_back(rival);
    }
  }
  return std::none_of(equal_.begin(), equal_.begin() + equal_count_,
                      [&](const EqualPair& equal) { return opens_less(equal); });
}

// Among the pairs that the line makes with those above it in its band. It notes those that tie.
inline bool LeastRows::has_no_lesser_pair(bool transposed, std::uint8_t line) {
  const LineSet& lines = transposed ? columns_ : grid_;
  for (std::uint8_t above = band_top_[line]; above < line; ++above) {
    const RowPairs::Pair& pair = pairs_.find(lines.places[above], lines.symbols[line]);
    if (pair.lesser_form > form_) continue;
    if (pair.lesser_form < form_) return false;
    const RowPairs::Pair& exchanged = pairs_.find(lines.places[line], lines.symbols[above]);
    if (pair.form == form_) equal_[equal_count_++] = {&pair, above, line, transposed};
    if (exchanged.form == form_) equal_[equal_count_++] = {&exchanged, line, above, transposed};
  }
  return true;
}

inline bool LeastRows::has_no_lesser_columns() {
  for (int column = 0; column < side_; ++column) {
    for (int row = 0; row < side_; ++row) columns_.symbols[column][row] = grid_.symbols[row][column];
    std::copy_n(row_with_[column].begin(), side_, columns_.places[column].begin());
    if (!has_no_lesser_pair(true, column)) return false;
  }
  return true;
}

// Whether any of the rivals that open with this pair is less.
inline bool LeastRows::opens_less(const EqualPair& equal) {
  const Places& columns = pairs_.order(*equal.pair);
  const Places symbols = columns.then((equal.transposed ? columns_ : grid_).symbols[equal.first]);
  // There are at most 2 x 9 x 8 openings, and a form has at most 384 automorphisms.
  Rival rival{.opening = static_cast<std::uint8_t>(openings_.size()), .last_line = equal.second};
  openings_.push_back({columns, symbols.inverse(), symbols});
  for (std::size_t index = 0; index < form_automorphisms_.size(); ++index) {
    rival.automorphism = static_cast<std::uint16_t>(index);
    if (is_less(rival, equal.transposed)) return true;
  }
  return false;
}

// Compares the rival's further rows with the grid's. One that needs a later row joins the waiting.
inline bool LeastRows::is_less(Rival rival, bool transposed) {
  const LineSet& lines = transposed ? columns_ : grid_;
  const Opening& opening = openings_[rival.opening];
  const RowPairs::Automorphism& map = form_automorphisms_[rival.automorphism];
  const auto label_at = [&](int line, int place) {
    return map.inverse[opening.labels[lines.symbols[line][opening.columns[map.order[place]]]]];
  };
  rival.column = opening.columns[map.order[0]];
  while (rival.level < side_) {
    const Places& own = grid_.symbols[rival.level];
    int line = no_row;
    rival.symbol = no_symbol;
    if (opens_least_[rival.level]) {
      const int label = rival.level < rows_ ? own[0] : std::countr_one(first_column());
      rival.symbol = opening.symbols[map.order[label]];
      line = transposed ? grid_.places[rival.column][rival.symbol] : row_with_[rival.column][rival.symbol];
    } else if (const int top = band_top_[rival.last_line]; top + height_ <= rows_) {
      // The line of the band with the next greater label in the first column.
      const int above = grid_.symbols[rival.level - 1][0];
      int least = side_;
      for (int other = top; other < top + height_; ++other) {
        const int label = label_at(other, 0);
        if (label <= above || label >= least) continue;
        least = label;
        line = other;
      }
    }
    if (line == no_row) {
      waiting_[rows_ - 1].push_back(rival);
      return false;
    }
    for (int place = opens_least_[rival.level] ? 1 : 0; place < side_; ++place) {
      if (const int label = label_at(line, place); label != own[place]) return label < own[place];
    }
    rival.last_line = line;
    ++rival.level;
  }
  ++automorphisms_;
  return false;
}

// Its symbols so far, as bits. The newest row is not yet in in_column_.
inline unsigned LeastRows::first_column() const { return in_column_[0] | 1U << grid_.symbols[rows_ - 1][0]; }

}  // namespace nonet::symmetry
