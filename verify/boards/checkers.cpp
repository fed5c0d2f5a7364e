// A board's count has either one term, the empty grid, or a term for each class of ways to place the symbols
// 1 and 2 through two pivot cells. A class is an orbit of the cells that they cover.
#include "verify/checkers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>
#include <unordered_map>
#include <unordered_set>

#include "core/arithmetic.hpp"
#include "core/text.hpp"
#include "verify/boards/cell_search.hpp"
#include "verify/boards/spreads.hpp"

namespace nonet::verify {
namespace {

using boards::Covered;
using boards::HouseList;
using Symmetry = std::vector<int>;

std::vector<int> grid_of(const Audit& audit, const HouseList& board, std::uint64_t index, const Term& term) {
  std::vector<int> grid;
  for (const char c : term.label) {
    if (c == ' ') continue;
    if (c != '.' && (c < '0' || c > '2'))
      audit.certificate().malformed(index, term, "expected blanks, 1 and 2");
    grid.push_back(c == '.' ? 0 : c - '0');
  }
  if (std::ssize(grid) != board.cell_count())
    audit.certificate().malformed(index, term, fmt::format("expected {} cells", board.cell_count()));
  return grid;
}

std::vector<Symmetry> checked_symmetries(const JsonField& list, const HouseList& board) {
  const std::set<std::vector<int>> houses(board.houses.begin(), board.houses.end());
  std::vector<Symmetry> symmetries;
  for (const JsonField& item : list.items()) {
    Symmetry images;
    for (const std::string& word : words(item.text()))
      images.push_back(static_cast<int>(parse_integer(word, 1, board.cell_count(), item.place())) - 1);
    if (std::ssize(images) != board.cell_count() ||
        std::set(images.begin(), images.end()).size() != images.size())
      item.fail("expected a permutation of the cells");
    for (std::vector<int> house : board.houses) {
      for (int& cell : house) cell = images[cell];
      std::sort(house.begin(), house.end());
      if (houses.count(house) == 0) throw Rejection(item.place() + " does not take houses to houses");
    }
    for (const std::vector<int>& group : board.short_groups) {
      for (const int a : group) {
        for (const int b : group) {
          if (a != b && board.sees[images[a]][images[b]] == 0)
            throw Rejection(item.place() + " does not keep the cells of a short group apart");
        }
      }
    }
    symmetries.push_back(images);
  }
  return symmetries;
}

// For each set of cells, the ways in which 1 and 2 can cover it with the pivots in that order.
std::unordered_map<Covered, std::uint64_t> all_pairs(const std::vector<Covered>& spreads, int one, int two,
                                                     const Control& control) {
  std::unordered_map<Covered, std::uint64_t> pairs;
  for (const Covered& first : spreads) {
    if (!first[one]) continue;
    control.check();
    for (const Covered& second : spreads) {
      if (second[two] && (first & second).none()) ++pairs[first | second];
    }
  }
  return pairs;
}

std::vector<Covered> orbit_of(const Covered& start, const std::vector<Symmetry>& symmetries) {
  std::vector<Covered> orbit = {start};
  std::unordered_set<Covered> seen = {start};
  std::vector<int> cells;
  for (std::size_t i = 0; i < orbit.size(); ++i) {
    cells.clear();
    for (int cell = 0; cell < boards::most_spread_cells; ++cell) {
      if (orbit[i][cell]) cells.push_back(cell);
    }
    for (const Symmetry& symmetry : symmetries) {
      Covered moved;
      for (const int cell : cells) moved[symmetry[cell]] = true;
      if (seen.insert(moved).second) orbit.push_back(moved);
    }
  }
  return orbit;
}

// Rejects unless each house holds 1 once and 2 once, and no short group holds either twice.
Covered covered_by(const std::vector<int>& grid, const HouseList& board, std::uint64_t index,
                   const Term& term) {
  const auto times_in = [&](const std::vector<int>& cells) {
    std::array<int, 3> times = {};
    for (const int cell : cells) ++times[grid[cell]];
    return times;
  };
  for (const std::vector<int>& house : board.houses) {
    const std::array<int, 3> times = times_in(house);
    if (times[1] != 1 || times[2] != 1) reject_term(index, term, "a house does not hold 1 and 2 once each");
  }
  for (const std::vector<int>& group : board.short_groups) {
    const std::array<int, 3> times = times_in(group);
    if (times[1] > 1 || times[2] > 1) reject_term(index, term, "a short group holds 1 or 2 twice");
  }
  Covered covered;
  for (int cell = 0; cell < board.cell_count(); ++cell) covered[cell] = grid[cell] != 0;
  return covered;
}

// Returns the board's spreads.
std::vector<Covered> check_classes(Audit& audit, const HouseList& board, const std::vector<Term>& terms) {
  const JsonField claim = audit.certificate().claim();
  if (board.cell_count() > boards::most_spread_cells)
    claim["pivots"].fail("a count with pivots has at most 128 cells");
  std::vector<int> pivots;
  for (const JsonField& name : claim["pivots"].items()) {
    if (board.cells.count(name.text()) == 0) name.fail("no cell of the board");
    pivots.push_back(board.cells.at(name.text()));
  }
  if (pivots.size() != 2) claim["pivots"].fail("expected two cells");
  if (board.sees[pivots[0]][pivots[1]] == 0) throw Rejection("the pivots share no house");
  audit.require_factor({board.symbols * (board.symbols - 1)}, "the choices of symbols for the two pivots");

  const std::vector<Symmetry> symmetries = checked_symmetries(claim["symmetries"], board);
  std::vector<Covered> spreads = boards::all_spreads(board, audit.control());
  auto pairs = all_pairs(spreads, pivots[0], pivots[1], audit.control());
  Integer total;
  for (std::size_t index = 0; index < terms.size(); ++index) {
    audit.control().check();
    const Covered covered =
        covered_by(grid_of(audit, board, index, terms[index]), board, index, terms[index]);
    Integer weight;
    for (const Covered& member : orbit_of(covered, symmetries)) {
      if (const auto pair = pairs.extract(member)) weight += pair.mapped();
    }
    if (weight == 0)
      reject_term(index, terms[index], "it repeats an earlier class, or has no member on the pivots");
    require_weight(index, terms[index], weight);
    total += weight;
  }
  if (!pairs.empty()) throw Rejection(fmt::format("the classes leave out {} sets of cells", pairs.size()));
  audit.passed(fmt::format("the symmetries: each of the {} listed takes houses to houses{}",
                           symmetries.size(),
                           board.short_groups.empty() ? "" : ", and keeps the cells of short groups apart"));
  audit.passed(fmt::format("the weights: the {} classes cover each of the {} placements of 1 and 2 once",
                           terms.size(), total.str()));
  return spreads;
}

// The search cell by cell shares less with the counter, so it is kept wherever it takes under a minute or so.
bool is_long_by_cells(const HouseList& board, const std::vector<Term>& terms) {
  Integer fillings;
  for (const Term& term : terms) fillings += term.count;
  return terms.size() > 10'000 || fillings > factorial(board.symbols - 2) * 10'000'000;
}

}  // namespace

void check_board_count(Audit& audit) {
  const JsonField claim = audit.certificate().claim();
  const HouseList board(claim["board"]);
  const std::vector<Term> terms = audit.certificate().terms();
  std::vector<Covered> spreads;
  if (claim.has("pivots")) {
    spreads = check_classes(audit, board, terms);
  } else {
    audit.require_factor({}, "nothing is taken out of this count");
    if (terms.size() != 1 || grid_of(audit, board, 0, terms[0]) != std::vector<int>(board.cell_count()))
      throw Rejection("without pivots, the one term must be the empty grid");
    require_weight(0, terms[0], 1);
  }
  const std::string short_groups =
      board.short_groups.empty() ? "" : fmt::format(" and {} short groups", board.short_groups.size());
  audit.passed(fmt::format(
      "the board: {} cells in {} houses of {}{}, as the certificate lists them; its name is not checked",
      board.cell_count(), board.houses.size(), board.symbols, short_groups));
  // A class has every 1 and 2, so a blank that is in no house must not take another.
  const int placed = claim.has("pivots") ? 2 : 0;
  const bool by_spreads =
      placed > 0 && is_long_by_cells(board, terms) && boards::is_countable_by_spreads(board, spreads);
  audit.recount(terms, by_spreads ? "by a search symbol by symbol" : "by a search cell by cell",
                [&](std::size_t index) {
                  const std::vector<int> grid = grid_of(audit, board, index, terms[index]);
                  if (!by_spreads) return boards::count_completions(board, grid, audit.control(), placed);
                  return boards::count_by_spreads(
                      board, spreads, covered_by(grid, board, index, terms[index]), audit.control());
                });
}

}  // namespace nonet::verify
