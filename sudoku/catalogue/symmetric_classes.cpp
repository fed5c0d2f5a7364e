// A grid that has a symmetry has one of prime order, and an equivalent grid has the chosen member g of that
// one's conjugacy class. Then g permutes the grid's placements, so the grid is a union of cycles: orbits of
// placements under g, whose members are disjoint. Those unions are listed as exact covers, and brought to
// least form.
//
// Symmetries that commute with g turn such grids into equivalent ones. So the cycles are sorted into orbits
// under them, and each cover begins with the first cycle of the earliest orbit that it uses. With the longest
// orbits first, most classes are met only once.
#include "sudoku/catalogue/symmetric_classes.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "board/placements.hpp"
#include "enumerate/burnside/symmetries.hpp"
#include "sudoku/symmetry/row_pairs.hpp"

namespace nonet::symmetry {
namespace {

using GridLines = std::array<Places, longest_tabled_side>;

// The board's symmetries have no other primes, up to nine digits.
bool has_order_2_or_3(const Permutation& map) {
  return !map.is_identity() && (map.then(map).is_identity() || map.then(map).then(map).is_identity());
}

// Least forms of full grids. One opens with the least of the grid's pairs of rows, and the order of the
// columns that gives that pair leaves no further choice. For symmetric grids, whose rows often tie, this is
// far quicker than the search that serves any puzzle.
class LeastForms {
 public:
  explicit LeastForms(const Frame& frame) : frame_(frame), pairs_(frame) {}

  int side() const { return frame_.side; }

  // Of a grid whose symbols count from 0.
  SymmetricClass of(const GridLines& rows) const {
    std::array<GridLines, 2> lines = {rows, rows};
    for (int row = 0; row < side(); ++row) {
      for (int column = 0; column < side(); ++column) lines[1][column][row] = rows[row][column];
    }
    // At most 2 x 9 x 3 ordered pairs share a band or a stack.
    std::array<std::tuple<const RowPairs::Pair*, const GridLines*, int>, 54> openings;
    std::size_t count = 0;
    std::uint32_t form = UINT32_MAX;
    for (int turned = 0; turned <= (frame_.transposable() ? 1 : 0); ++turned) {
      for (int first = 0; first < side(); ++first) {
        const Places places = lines[turned][first].inverse();
        for (int second = top_of(first); second < top_of(first) + frame_.band_height; ++second) {
          if (second == first) continue;
          const RowPairs::Pair& pair = pairs_.find(places, lines[turned][second]);
          if (pair.form < form) count = 0;
          form = std::min<std::uint32_t>(form, pair.form);
          if (pair.form == form) openings[count++] = {&pair, &lines[turned], first};
        }
      }
    }
    SymmetricClass best;
    best.least[0] = UINT8_MAX;
    for (std::size_t i = 0; i < count; ++i) {
      const auto& [pair, source, first] = openings[i];
      for (const RowPairs::Automorphism& map : pairs_.forms()[form].automorphisms)
        offer(*source, first, map.order.then(pairs_.order(*pair)), best);
    }
    return best;
  }

 private:
  int top_of(int line) const { return line - line % frame_.band_height; }

  // The grid that opens with the line `first`, and has its columns in this order.
  void offer(const GridLines& lines, int first, const Places& columns, SymmetricClass& best) const {
    const Places labels = columns.then(lines[first]).inverse();
    Places line_with;
    for (int line = 0; line < side(); ++line) line_with[labels[lines[line][columns[0]]]] = line;
    // The first column ascends within each band, and from the top of one band to the top of the next.
    std::array<bool, longest_tabled_side> is_written{};
    bool is_less = false;
    std::size_t cell = 0;
    for (int opener = 0; opener < side(); ++opener) {
      const int top = top_of(line_with[opener]);
      if (std::exchange(is_written[top], true)) continue;
      for (int label = opener; label < side(); ++label) {
        const int line = line_with[label];
        if (line < top || line >= top + frame_.band_height) continue;
        for (int place = 0; place < side(); ++place, ++cell) {
          const std::uint8_t symbol = labels[lines[line][columns[place]]] + 1;
          if (!is_less && symbol > best.least[cell]) return;
          is_less = is_less || symbol < best.least[cell];
          best.least[cell] = symbol;
        }
      }
    }
    best.automorphisms = is_less ? 1 : best.automorphisms + 1;
  }

  Frame frame_;
  RowPairs pairs_;
};

class FixedGrids {
 public:
  // The placements ascend.
  FixedGrids(const LeastForms& forms, const std::vector<CellSet>& placements,
             const enumerate::ConjugacyClass& of, const Control& control)
      : forms_(forms), map_(of.member.on_cells()), control_(control), lists_(forms.side() + 1) {
    std::vector<Permutation> commuting;
    commuting.reserve(of.commuting.size());
    for (const enumerate::Symmetry& one : of.commuting) commuting.push_back(one.on_cells());
    std::vector<bool> is_met(placements.size());
    const auto add_if_new = [&](CellSet placement, std::vector<Cycle>& orbit) {
      const Cycle cycle = cycle_of(placement);
      if (cycle.cells == 0) return;
      const auto place =
          std::lower_bound(placements.begin(), placements.end(), cycle.least) - placements.begin();
      if (!is_met[place]) orbit.push_back(cycle);
      is_met[place] = true;
    };
    for (const CellSet placement : placements) {
      std::vector<Cycle> orbit;
      add_if_new(placement, orbit);
      for (std::size_t next = 0; next < orbit.size(); ++next) {
        for (const Permutation& other : commuting) add_if_new(image_of(orbit[next].least, other), orbit);
      }
      if (!orbit.empty()) orbits_.push_back(std::move(orbit));
    }
    std::stable_sort(orbits_.begin(), orbits_.end(),
                     [](const auto& a, const auto& b) { return a.size() > b.size(); });
  }

  // Those whose earliest orbit has the remainder `part` when its number is divided by `parts`.
  std::vector<SymmetricClass> classes(std::size_t part, std::size_t parts) {
    for (std::size_t first = part; first < orbits_.size(); first += parts) {
      lists_[0].clear();
      for (std::size_t later = first; later < orbits_.size(); ++later)
        lists_[0].insert(lists_[0].end(), orbits_[later].begin(), orbits_[later].end());
      take(orbits_[first].front(), all_cells(forms_.side() * forms_.side()));
    }
    std::sort(found_.begin(), found_.end());
    found_.erase(std::unique(found_.begin(), found_.end()), found_.end());
    return std::move(found_);
  }

 private:
  struct Cycle {
    CellSet least = 0;
    // Of all its placements; none if they overlap.
    CellSet cells = 0;
  };

  Cycle cycle_of(CellSet placement) const {
    Cycle cycle{placement, placement};
    for (CellSet image = image_of(placement, map_); image != placement; image = image_of(image, map_)) {
      if ((image & cycle.cells) != 0) return {};
      cycle = {std::min(cycle.least, image), cycle.cells | image};
    }
    return cycle;
  }

  void take(const Cycle& cycle, CellSet uncovered) {
    const std::vector<Cycle>& before = lists_[taken_.size()];
    taken_.push_back(cycle.least);
    uncovered ^= cycle.cells;
    if (uncovered == 0) {
      add_grid();
    } else {
      std::vector<Cycle>& left = lists_[taken_.size()];
      left.clear();
      std::copy_if(before.begin(), before.end(), std::back_inserter(left),
                   [&](const Cycle& other) { return (other.cells & cycle.cells) == 0; });
      for (const Cycle& next : left) {
        if ((next.cells & uncovered & -uncovered) != 0) take(next, uncovered);
      }
    }
    taken_.pop_back();
  }

  void add_grid() {
    control_.check();
    GridLines rows;
    std::uint8_t symbol = 0;
    for (const CellSet first : taken_) {
      CellSet placement = first;
      do {
        for (CellSet rest = placement; rest != 0; rest &= rest - 1)
          rows[first_cell(rest) / forms_.side()][first_cell(rest) % forms_.side()] = symbol;
        ++symbol;
        placement = image_of(placement, map_);
      } while (placement != first);
    }
    found_.push_back(forms_.of(rows));
  }

  const LeastForms& forms_;
  Permutation map_;
  const Control& control_;
  std::vector<std::vector<Cycle>> orbits_;
  // A placement of each cycle of the cover so far; and after each number of them, the cycles that still fit.
  std::vector<CellSet> taken_;
  std::vector<std::vector<Cycle>> lists_;
  std::vector<SymmetricClass> found_;
};

// A class in a unit's output: its cells, 16 to a word, and then its automorphisms.
constexpr std::size_t words_of_a_class = 7;

jobs::Words packed(const std::vector<SymmetricClass>& classes) {
  jobs::Words words(words_of_a_class * classes.size());
  std::uint64_t* own = words.data();
  for (const SymmetricClass& one : classes) {
    for (std::size_t cell = 0; cell < one.least.size(); ++cell)
      own[cell / 16] |= std::uint64_t{one.least[cell]} << 4 * (cell % 16);
    own[words_of_a_class - 1] = one.automorphisms;
    own += words_of_a_class;
  }
  return words;
}

void unpack(const jobs::Words& words, std::vector<SymmetricClass>& classes) {
  for (std::size_t first = 0; first + words_of_a_class <= words.size(); first += words_of_a_class) {
    SymmetricClass& one = classes.emplace_back();
    for (std::size_t cell = 0; cell < one.least.size(); ++cell)
      one.least[cell] = words[first + cell / 16] >> 4 * (cell % 16) & 15;
    one.automorphisms = static_cast<std::uint32_t>(words[first + words_of_a_class - 1]);
  }
}

}  // namespace

std::vector<SymmetricClass> symmetric_classes(Box box, jobs::Job& job) {
  const Board board = Board::plain(box);
  std::vector<CellSet> placements = all_placements(board, job.control());
  std::sort(placements.begin(), placements.end());
  std::vector<enumerate::ConjugacyClass> maps = enumerate::conjugacy_classes(box);
  std::erase_if(maps, [](const auto& one) { return !has_order_2_or_3(one.member.on_cells()); });
  for (const enumerate::ConjugacyClass& one : maps) job.depends_on(one.member.str());

  const LeastForms forms(Frame::of(board).value());
  constexpr std::size_t parts = 4;
  const auto list = [&](std::uint64_t unit) {
    return packed(
        FixedGrids(forms, placements, maps[unit / parts], job.control()).classes(unit % parts, parts));
  };
  std::vector<SymmetricClass> classes;
  job.stream({"fixed grids", maps.size() * parts, list, true},
             [&](std::uint64_t /*unit*/, const jobs::Words& output) { unpack(output, classes); });
  std::sort(classes.begin(), classes.end());
  classes.erase(std::unique(classes.begin(), classes.end()), classes.end());
  return classes;
}

}  // namespace nonet::symmetry
