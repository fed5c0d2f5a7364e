// Orderly generation of plain grids and Latin squares, a row at a time.
//
// A least form opens with the least of its pairs of rows (row_pairs.hpp). So a new row is dropped if it makes
// a lesser pair with a row of its band. If it makes an equal pair, the grid could open there instead, once
// for each order of the columns that gives that pair: these are the grid's rivals. A rival has no choice
// left, since its first row settles the labels and its first column the order of the rows. It is compared
// with the grid as far as the rows so far allow, and then waits for the row that it needs next. A lesser
// rival drops the grid, a greater one is forgotten, and those that tie to the end are the automorphisms.
// Where the board can be transposed, the pairs of columns give more rivals once the grid is full.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "jobs/threads.hpp"
#include "sudoku/symmetry/catalogue.hpp"
#include "sudoku/symmetry/classes.hpp"
#include "sudoku/symmetry/row_pairs.hpp"

namespace nonet::symmetry {
namespace {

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

// The first rows of a grid, such that no symmetry makes less of them. A copy can go on by itself.
class LeastRows {
 public:
  LeastRows(const Frame& frame, const RowPairs& pairs)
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

  // Calls `reached` on each way to go on to so many rows, in ascending order, until it returns false.
  // Returns false if it did.
  bool extend_to(int rows, const std::function<bool()>& reached) { return extend({rows, reached}); }

  const Places& row(int index) const { return grid_.symbols[index]; }
  // Goes straight to rows that extend_to() has reached before. There is no way back.
  void append(const Places& symbols) {
    const int row = rows_++;
    grid_.symbols[row] = symbols;
    for (int column = 0; column < side_; ++column) {
      grid_.places[row][symbols[column]] = column;
      row_with_[column][symbols[column]] = row;
    }
    is_still_least();
    toggle(row);
  }

  // These two are for a full grid.
  int automorphisms() const { return automorphisms_; }
  void append_to(Grid& grids) const {
    std::size_t at = grids.size();
    grids.resize(at + static_cast<std::size_t>(side_) * side_);
    for (int row = 0; row < side_; ++row) {
      for (int column = 0; column < side_; ++column) grids[at++] = grid_.symbols[row][column] + 1;
    }
  }

 private:
  static constexpr std::uint8_t no_row = 255;
  static constexpr std::uint8_t no_symbol = 255;

  // The symbols that a row has so far: as bits, and above bit 16 as a hexadecimal digit for each column.
  using Beginning = std::uint64_t;

  // Working space, which a copy of the rows has no use for.
  struct Beginnings {
    Beginnings() = default;
    Beginnings(const Beginnings& /*other*/) {}
    Beginnings& operator=(const Beginnings&) = delete;

    PerLine<std::vector<Beginning>> by_row;
  };

  struct Goal {
    int rows;
    const std::function<bool()>& reached;
  };

  // Enters a row among what bars symbols from the rows below, or takes it out again.
  void toggle(int row) {
    if (row == side_ - 1) return;
    for (int column = 0; column < side_; ++column) {
      const unsigned symbol = 1U << grid_.symbols[row][column];
      in_column_[column] ^= symbol;
      in_box_[band_top_[row]][stack_[column]] ^= symbol;
    }
  }

  bool extend(const Goal& goal) {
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
  bool fill(const Goal& goal) {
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

  bool add_row(const Goal& goal) {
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

  bool is_still_least() {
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

  struct EqualPair {
    const RowPairs::Pair* pair;
    std::uint8_t first;
    std::uint8_t second;
    bool transposed;
  };

  // Among the pairs that the line makes with those above it in its band. It notes those that tie.
  bool has_no_lesser_pair(bool transposed, std::uint8_t line) {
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

  bool has_no_lesser_columns() {
    for (int column = 0; column < side_; ++column) {
      for (int row = 0; row < side_; ++row) columns_.symbols[column][row] = grid_.symbols[row][column];
      std::copy_n(row_with_[column].begin(), side_, columns_.places[column].begin());
      if (!has_no_lesser_pair(true, column)) return false;
    }
    return true;
  }

  // Whether any of the rivals that open with this pair is less.
  bool opens_less(const EqualPair& equal) {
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
  bool is_less(Rival rival, bool transposed) {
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
  unsigned first_column() const { return in_column_[0] | 1U << grid_.symbols[rows_ - 1][0]; }

  const RowPairs& pairs_;
  int side_;
  int height_;
  bool transposable_;
  PerLine<std::uint8_t> band_top_{};
  PerLine<std::uint8_t> stack_{};
  // Whether the row must open with the least symbol that the first column lacks.
  PerLine<bool> opens_least_{};

  int rows_ = 1;
  LineSet grid_;
  LineSet columns_;
  // Symbols as bits: by column, and by a band's top row and a stack.
  PerLine<unsigned> in_column_{};
  PerLine<PerLine<unsigned>> in_box_{};
  // By column and symbol.
  PerLine<PerLine<std::uint8_t>> row_with_{};

  // Of the first two rows.
  std::uint32_t form_ = 0;
  std::span<const RowPairs::Automorphism> form_automorphisms_;
  // The pairs that the newest row brings: at most 16 of rows, and 72 of columns.
  std::array<EqualPair, 96> equal_{};
  int equal_count_ = 0;
  std::vector<Opening> openings_;
  // The rivals that are undecided after each row.
  PerLine<std::vector<Rival>> waiting_;
  int automorphisms_ = 0;
  Beginnings beginnings_;
};

// Finishes partial grids on all threads, a batch at a time, and visits their classes in order.
class GridFinisher {
 public:
  GridFinisher(int side, const ClassVisitor& visit, const Control& control)
      : side_(side), visit_(visit), control_(control) {}

  // Both return whether the visitor wants more.
  bool add(const LeastRows& rows) {
    batch_.push_back({rows, {}, {}});
    return batch_.size() < batch_size_ || finish();
  }

  bool finish() {
    jobs::for_each(control_, "", batch_.size(), [&](std::uint64_t index) {
      Part& part = batch_[index];
      part.rows.extend_to(side_, [&] {
        part.rows.append_to(part.grids);
        part.automorphisms.push_back(part.rows.automorphisms());
        return true;
      });
    });
    const std::size_t cells = static_cast<std::size_t>(side_) * side_;
    for (const Part& part : batch_) {
      for (std::size_t i = 0; i < part.automorphisms.size(); ++i) {
        if (!visit_({&part.grids[i * cells], cells}, part.automorphisms[i])) return false;
      }
    }
    batch_.clear();
    // Batches begin small, so that the first classes come at once.
    batch_size_ = std::min(2 * batch_size_, parts_per_thread * jobs::thread_count(control_));
    return true;
  }

 private:
  static constexpr std::size_t parts_per_thread = 64;

  struct Part {
    LeastRows rows;
    Grid grids;
    std::vector<int> automorphisms;
  };

  int side_;
  const ClassVisitor& visit_;
  const Control& control_;
  std::vector<Part> batch_;
  std::size_t batch_size_ = 1;
};

// Four rows can be finished in some thousands of ways, which is little to hold and enough for a thread.
constexpr int rows_left_to_threads = 4;

int top_rows_of(const Frame& frame) { return frame.band_height == frame.side ? 1 : frame.band_height; }

// Calls `reached` on each way to fill so many rows that begins with the band, or with any. Returns false if
// it did.
bool extend_band(LeastRows& rows, const Frame& frame, std::optional<int> band, int filled,
                 const std::function<bool()>& reached) {
  int bands = 0;
  const bool wants_more = rows.extend_to(top_rows_of(frame), [&] {
    ++bands;
    return band.value_or(bands) != bands || rows.extend_to(filled, reached);
  });
  if (wants_more && band && (*band < 1 || *band > bands))
    throw InputError(fmt::format("--band: must be from 1 to {} on this board, not {}", bands, *band));
  return wants_more;
}

Frame tabled_frame(const Board& board) {
  const std::optional<Frame> frame = Frame::of(board);
  if (frame && frame->side <= longest_tabled_side) return *frame;
  throw InputError(fmt::format("a catalogue needs a plain or Latin board of 2 to {} symbols, which {} is not",
                               longest_tabled_side, quote(board.name())));
}

}  // namespace

void for_each_class(const Frame& frame, std::optional<int> band, const ClassVisitor& visit,
                    const Control& control) {
  const int shared_rows = std::max(top_rows_of(frame), frame.side - rows_left_to_threads);
  const RowPairs pairs(frame);
  LeastRows rows(frame, pairs);
  GridFinisher finisher(frame.side, visit, control);
  if (extend_band(rows, frame, band, shared_rows, [&] { return finisher.add(rows); })) finisher.finish();
}

Catalogue::Catalogue(const Board& board, std::optional<int> band, const Control& control)
    : frame_(tabled_frame(board)), pairs_(frame_) {
  const int top_rows = top_rows_of(frame_);
  if (band && top_rows == 1) throw InputError(fmt::format("--band: {} has no bands", quote(board.name())));
  // More rows would make too many parts to hold.
  rows_per_part_ = std::clamp(frame_.side - rows_left_to_threads, top_rows, top_rows == 1 ? 3 : 4);
  LeastRows rows(frame_, pairs_);
  extend_band(rows, frame_, band, rows_per_part_, [&] {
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
