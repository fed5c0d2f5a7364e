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
    std::fill_n(columns_.places[line].begin(), side_, no_row);
    columns_.symbols[line][0] = line;
    columns_.places[line][line] = 0;
  }
  toggle(0);

  std::uint8_t count = 0;
  for (const bool transposed : {false, true}) {
    for (std::uint8_t line = 0; line < side_ && (transposable_ || !transposed); ++line) {
      for (std::uint8_t above = band_top_[line]; above < line; ++above)
        line_pairs_[count++] = {above, line, transposed};
      pairs_within_[transposed ? side_ : line + 1] = count;
    }
  }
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
  Beginning whole = 0;
  for (int column = 0; column < side_; ++column) whole |= Beginning{symbols[column]} << digit_shift(column);
  const int row = rows_++;
  write(row, whole);
  is_still_least(row);
  toggle(row);
}

// Rows are copied at their greatest length, which is quicker, and what spills over is dropped.
void LeastRows::append_to(Grid& grids) const {
  const std::size_t side = side_;
  const std::size_t begin = grids.size();
  grids.resize(begin + side * side + longest_tabled_side);
  std::uint8_t* const cells = &grids[begin];
  for (std::size_t row = 0; row < side; ++row)
    std::copy_n(grid_.symbols[row].begin(), longest_tabled_side, cells + row * side);
  for (std::size_t cell = 0; cell < side * side; ++cell) ++cells[cell];
  grids.resize(begin + side * side);
}

inline void LeastRows::write(int row, Beginning whole) {
  const int side = side_;
#pragma GCC unroll 9
  for (int column = 0; column < longest_tabled_side; ++column) {
    if (column == side) break;
    const int symbol = static_cast<int>(whole >> digit_shift(column) & 15);
    grid_.symbols[row][column] = columns_.symbols[column][row] = symbol;
    grid_.places[row][symbol] = column;
    columns_.places[column][symbol] = row;
  }
}

inline void LeastRows::erase(int row) {
  for (int column = 0; column < side_; ++column) columns_.places[column][grid_.symbols[row][column]] = no_row;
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

// In ascending order. The beginnings of the row grow a column at a time. They are written first and counted
// afterwards, since a jump here could not be predicted.
std::span<const LeastRows::Beginning> LeastRows::ways_to_fill(int row, unsigned first_symbols,
                                                              std::vector<Beginning>& space) const {
  std::size_t first = 0;
  std::size_t end = 1;
  space.resize(std::max<std::size_t>(space.size(), 1));
  space[0] = 0;
  for (int column = 0; column < side_ && first < end; ++column) {
    unsigned options = ~in_column_[column] & ~in_box_[band_top_[row]][stack_[column]] & ((1U << side_) - 1);
    if (column == 0) options &= first_symbols;
    PerLine<Beginning> steps;
    int choices = 0;
    for (; options != 0; options &= options - 1)
      steps[choices++] = (options & -options) | Beginning(std::countr_zero(options)) << digit_shift(column);
    if (const std::size_t room = end + (end - first) * side_; space.size() < room) space.resize(room);
    Beginning* const list = space.data();
    std::size_t size = end;
    for (; first < end; ++first) {
      const Beginning before = list[first];
      for (int i = 0; i < choices; ++i) {
        list[size] = before | steps[i];
        size += (before & steps[i]) == 0 ? 1 : 0;
      }
    }
    end = size;
  }
  return {space.data() + first, end - first};
}

inline bool LeastRows::extend(const Goal& goal) {
  const int row = rows_;
  if (row == goal.rows) return goal.reached();
  if (goal.rows == side_ && row == side_ - 3 && row >= 2 && height_ >= 3) return add_last_three_rows(goal);
  if (row == side_ - 1) {
    // The last row has what each column lacks.
    Beginning whole = 0;
    for (int column = 0; column < side_; ++column)
      whole |= Beginning(std::countr_one(in_column_[column])) << digit_shift(column);
    return add_row(whole, goal);
  }
  // The first column ascends within each band, and from the top of one band to the top of the next.
  const unsigned first_symbols =
      opens_least_[row] ? 1U << std::countr_one(in_column_[0]) : ~1U << grid_.symbols[row - 1][0];
  const std::span<const Beginning> ways = ways_to_fill(row, first_symbols, beginnings_.by_row[row]);
  return std::all_of(ways.begin(), ways.end(), [&](Beginning whole) { return add_row(whole, goal); });
}

inline bool LeastRows::add_row(Beginning whole, const Goal& goal) {
  const int row = rows_++;
  write(row, whole);
  const std::size_t openings_before = openings_.size();
  bool goes_on = true;
  if (is_still_least(row)) {
    toggle(row);
    goes_on = extend(goal);
    toggle(row);
  }
  openings_.resize(openings_before);
  erase(row);
  --rows_;
  return goes_on;
}

// Nearly all the time goes to the last rows. Where three of them share a band, each column lacks three
// symbols, and the boxes bar nothing more. So any two rows that differ in every column leave a third, and all
// three are judged at once.
bool LeastRows::add_last_three_rows(const Goal& goal) {
  const int row = rows_;
  const unsigned lacking = ~in_column_[0];
  const unsigned later = lacking & (lacking - 1);
  const std::span<const Beginning> firsts = ways_to_fill(row, lacking & -lacking, beginnings_.by_row[row]);
  const std::span<const Beginning> seconds =
      ways_to_fill(row + 1, later & -later, beginnings_.by_row[row + 1]);
  // In each column's digit: the exclusive or of its three symbols; and the digit's lowest bit.
  Beginning all_three = 0;
  Beginning ones = 0;
  for (int column = 0; column < side_; ++column) {
    for (unsigned rest = ~in_column_[column] & ((1U << side_) - 1); rest != 0; rest &= rest - 1)
      all_three ^= Beginning(std::countr_zero(rest)) << digit_shift(column);
    ones |= Beginning{1} << digit_shift(column);
  }

  std::vector<Beginning>& partners = beginnings_.by_row[row + 2];
  partners.resize(std::max(partners.size(), seconds.size()));
  const std::size_t openings_before = openings_.size();
  bool goes_on = true;
  rows_ = side_;
  for (const Beginning first : firsts) {
    std::size_t count = 0;
    for (const Beginning second : seconds) {
      const Beginning difference = first ^ second;
      const bool has_equal_digit = ((difference - ones) & ~difference & ones << 3) != 0;
      partners[count] = second;
      count += has_equal_digit ? 0 : 1;
    }
    write(row, first);
    for (std::size_t i = 0; i < count && goes_on; ++i) {
      write(row + 1, partners[i]);
      write(row + 2, all_three ^ first ^ partners[i]);
      if (is_still_least(row)) goes_on = goal.reached();
      openings_.resize(openings_before);
    }
    if (!goes_on) break;
  }
  // A Latin rectangle can always be completed, so all three rows have been written.
  for (int last = row; last < side_; ++last) erase(last);
  rows_ = row;
  return goes_on;
}

// Judges the rows from `old_rows` on. They are one row, or all the rest.
inline bool LeastRows::is_still_least(int old_rows) {
  if (old_rows == 1) {
    form_ = pairs_.find(grid_.places[0], grid_.symbols[1]).form;
    if (pairs_.forms()[form_].homes != grid_.symbols[1]) return false;
    form_automorphisms_ = pairs_.forms()[form_].automorphisms;
  }
  // Pairs are quick to look up, so all of them come before any rival. The new ones are at most 21 of rows and
  // 36 of columns, so a word has a bit for each that ties.
  const LinePair* const new_pairs = &line_pairs_[pairs_within_[old_rows]];
  std::uint64_t ties = 0;
  unsigned least = form_;
  for (int i = pairs_within_[rows_] - pairs_within_[old_rows] - 1; i >= 0; --i) {
    const LinePair pair = new_pairs[i];
    const LineSet& set = lines(pair.transposed);
    const unsigned form = pairs_.find(set.places[pair.first], set.symbols[pair.second]).lesser_form;
    least = std::min(least, form);
    ties += ties + (form == form_ ? 1 : 0);
  }
  if (least < form_) return false;

  const int row = rows_ - 1;
  automorphisms_ = 0;
  waiting_[row].clear();
  const bool ends_band = rows_ % height_ == 0;
  for (const Rival& rival : waiting_[old_rows - 1]) {
    if (rival.symbol == no_symbol ? ends_band : columns_.places[rival.column][rival.symbol] != no_row) {
      if (is_less(rival, false)) return false;
    } else {
      waiting_[row].push_back(rival);
    }
  }
  for (; ties != 0; ties &= ties - 1) {
    const LinePair tie = new_pairs[std::countr_zero(ties)];
    if (opens_less(tie) || opens_less({tie.second, tie.first, tie.transposed})) return false;
  }
  return true;
}

// Whether any of the rivals that open with these lines is less.
inline bool LeastRows::opens_less(LinePair opening_lines) {
  const auto [first, second, transposed] = opening_lines;
  const LineSet& set = lines(transposed);
  const RowPairs::Pair& pair = pairs_.find(set.places[first], set.symbols[second]);
  if (pair.form != form_) return false;
  const Places& columns = pairs_.order(pair);
  const Places symbols = columns.then(set.symbols[first]);
  // There are at most 2 x 9 x 8 openings, and a form has at most 384 automorphisms.
  Rival rival{.opening = static_cast<std::uint8_t>(openings_.size()), .last_line = second};
  openings_.push_back({columns, symbols.inverse(), symbols});
  for (std::size_t index = 0; index < form_automorphisms_.size(); ++index) {
    rival.automorphism = static_cast<std::uint16_t>(index);
    if (is_less(rival, transposed)) return true;
  }
  return false;
}

// Compares the rival's further rows with the grid's. One that needs a later row joins the waiting.
inline bool LeastRows::is_less(Rival rival, bool transposed) {
  const PerLine<Places>& symbols = lines(transposed).symbols;
  const Opening& opening = openings_[rival.opening];
  const RowPairs::Automorphism& map = form_automorphisms_[rival.automorphism];
  const auto label_at = [&](int line, int place) {
    return map.inverse[opening.labels[symbols[line][opening.columns[map.order[place]]]]];
  };
  rival.column = opening.columns[map.order[0]];
  while (rival.level < side_) {
    const Places& own = grid_.symbols[rival.level];
    int line = no_row;
    rival.symbol = no_symbol;
    if (opens_least_[rival.level]) {
      const int label = rival.level < rows_ ? own[0] : std::countr_one(first_column());
      rival.symbol = opening.symbols[map.order[label]];
      line = lines(!transposed).places[rival.column][rival.symbol];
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
