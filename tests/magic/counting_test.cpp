#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "api/magic.hpp"
#include "core/arithmetic.hpp"
#include "magic/cell_search.hpp"
#include "magic/corners.hpp"
#include "magic/quadrants/trace.hpp"
#include "tests/support/test.hpp"
#include "verify/magic/placements.hpp"

namespace nonet::magic {
namespace {

// Every grid with its first row in order, cell by cell and with no thought of diagonal classes.
std::uint64_t brute_force(Box box, Symbols& cells) {
  const int size = box.size();
  const int cell = static_cast<int>(cells.size());
  if (cell == size * size) return 1;
  const int row = cell / size;
  const int column = cell % size;
  std::vector<bool> taken(size);
  for (int other = 0; other < cell; ++other) {
    const int r = other / size;
    const int c = other % size;
    if (r == row || c == column ||
        (r / box.rows == row / box.rows && c / box.columns == column / box.columns) ||
        (r == c && row == column) || (r + c == size - 1 && row + column == size - 1))
      taken[cells[other]] = true;
  }
  std::uint64_t grids = 0;
  for (int symbol = 0; symbol < size; ++symbol) {
    if (taken[symbol] || (row == 0 && symbol != column)) continue;
    cells.push_back(symbol);
    grids += brute_force(box, cells);
    cells.pop_back();
  }
  return grids;
}

TEST_CASE("small boards have the grids that brute force finds") {
  for (const Box box : {Box{2, 2}, Box{2, 3}, Box{3, 2}, Box{1, 5}, Box{4, 1}}) {
    Symbols cells;
    CAPTURE(box.str());
    CHECK(count_magic_sudoku({.box = box}).value() == factorial(box.size()) * brute_force(box, cells));
  }
  for (int order = 1; order <= 6; ++order) {
    Symbols cells;
    CAPTURE(order);
    CHECK(count_diagonal_latin(order, {.reduced = true}).value() == brute_force({1, order}, cells));
  }
}

TEST_CASE("the counts are the published ones") {
  CHECK(count_magic_sudoku({.diagonals = true}).value() == 4752);
  CHECK(count_magic_sudoku({.diagonals = true, .up_to_symmetry = true}).value() == 74);
  CHECK(count_diagonal_latin(7, {.up_to_symmetry = true}).value() == 972);
  CHECK(count_semi_magic_sudoku().value() == 5971968);
  CHECK(count_modular_magic_sudoku().value() == 32256);
  CHECK(count_modular_magic_sudoku({.up_to_symmetry = true}).value() == 2);
  CHECK(count_magic_squares(2).value() == 0);
  CHECK(count_magic_squares(3).value() == 1);
  CHECK(count_magic_squares(4).value() == 880);
}

TEST_CASE("every diagonal of the 9x9 grid completes in many ways") {
  const MagicDiagonals list = magic_diagonals();
  CHECK(list.diagonals.size() == 4752);
  CHECK(list.fewest == 22511416);
  CHECK(list.most == 37469828);
  Integer sum;
  for (const MagicDiagonal& diagonal : list.diagonals) sum += diagonal.completions;
  CHECK((sum * factorial(9)).str() == "55613393399531520");
}

TEST_CASE("every vector path and thread count gives the same counts", "[kernel]") {
  const Diagonal diagonal = classify_diagonals(x_board({3, 3})).fillings[1234];
  const std::uint64_t expected = completions_by_corners(diagonal);
  int threads = 0;
  test::on_each_vector_path([&] {
    Control control;
    control.threads = ++threads;
    CHECK(completions_by_corners(diagonal) == expected);
    CHECK(count_diagonal_latin(8, {.reduced = true}, control).value() == 7447587840);
  });
}

TEST_CASE("the quadrants of order 7 give the squares that backtracking finds") {
  const Board board = x_board({1, 7});
  QuadrantCounter counter(7);
  for (DiagonalClass orbit : classify_diagonals(board).classes) {
    const std::uint64_t expected = symmetric_completions(board, orbit.least, orbit.stabiliser[0]);
    // Without the symmetries another cut may be chosen, and every profile stands for itself.
    for (const std::size_t symmetries : {orbit.stabiliser.size(), std::size_t{1}}) {
      orbit.stabiliser.resize(symmetries);
      const CutClasses all = classify_profiles(orbit);
      std::uint64_t sum = 0;
      for (const ProfileClass& each : all.classes)
        sum += each.members * counter.squares(all.cut, {each.profile}, Control())[0];
      CHECK(sum == expected);
    }
  }
}

TEST_CASE("a small term of order 9 is what the verifier finds") {
  const Cut cut({1, 0, 3, 2, 4, 7, 8, 5, 6}, 0b110000011);
  const Counts profile{2, 2, 1, 1, 0, 2, 0, 0, 0};
  REQUIRE(cut.label(profile) == "214358967 110000011 441103111");
  std::vector<bool> corner(81);
  for (int cell = 0; cell < 81; ++cell)
    corner[cell] = (cut.first_lines >> cell / 9 & cut.first_lines >> cell % 9 & 1U) != 0;
  const verify::magic::DiagonalBoard board({1, 9});
  verify::magic::Placements placements(board, cut.diagonal);
  placements.keep_counts(corner, {4, 4, 1, 1, 0, 3, 1, 1, 1});
  const std::uint64_t squares = placements.completions(Control());
  CHECK(squares > 0);
  CHECK(QuadrantCounter(9).squares(cut, {profile}, Control())[0] == squares);
}

TEST_CASE("a sample of diagonal squares is made of the terms of the whole count") {
  std::map<std::string, Term> whole;
  for (const Term& term : count_diagonal_latin(8).terms) whole[term.label] = term;
  const Result sample = sample_diagonal_latin(8, 40, 7);
  CHECK(sample.terms.size() == 40);
  for (const Term& term : sample.terms) {
    CHECK((term.weight == whole.at(term.label).weight && term.count == whole.at(term.label).count));
    whole.erase(term.label);
  }
  CHECK(sample_diagonal_latin(7, 1000).value() == 171200);
}

TEST_CASE("a count of diagonals that is stopped has no value") {
  Control control;
  control.threads = 1;
  control.on_progress = [&](const Progress& progress) {
    if (progress.done == 3) control.request_stop();
  };
  const Result result = count_diagonal_latin(8, {}, control);
  CHECK(result.terms.size() + result.unfinished_terms == count_diagonal_latin(8).terms.size());
  CHECK_THROWS_AS(result.value(), Stopped);
}

using Line = std::vector<int>;

// The rows and the columns of a part of the grid, and perhaps its diagonals.
std::vector<Line> lines_of(const MagicExample& example, int top, int left, int size, bool diagonals) {
  std::vector<Line> lines(2 * size + (diagonals ? 2 : 0));
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      const int number = example.rows[top + row][left + column];
      lines[row].push_back(number);
      lines[size + column].push_back(number);
      if (diagonals && row == column) lines.back().push_back(number);
      if (diagonals && row + column == size - 1) lines[lines.size() - 2].push_back(number);
    }
  }
  return lines;
}

int sum_of(const Line& line) { return std::accumulate(line.begin(), line.end(), 0); }

bool counts_from_one(const Line& line) {
  const std::set<int> numbers(line.begin(), line.end());
  return numbers.size() == line.size() && *numbers.begin() == 1 && *numbers.rbegin() == std::ssize(line);
}

bool boxes_obey(const MagicExample& example) {
  const Box box = example.box;
  const bool modular = example.kind == MagicKind::modular_magic_sudoku;
  bool obeys = true;
  for (int top = 0; top < box.size(); top += box.rows) {
    for (int left = 0; left < box.size(); left += box.columns) {
      Line cells(box.size());
      for (int i = 0; i < box.size(); ++i)
        cells[i] = example.rows[top + i / box.columns][left + i % box.columns];
      obeys &= counts_from_one(cells);
      if (!modular && example.kind != MagicKind::semi_magic_sudoku) continue;
      for (const Line& line : lines_of(example, top, left, 3, modular))
        obeys &= modular ? sum_of(line) % 9 == 0 : sum_of(line) == 15;
    }
  }
  return obeys;
}

bool obeys_its_rule(const MagicExample& example) {
  const int size = example.box.size();
  const bool diagonals =
      example.kind != MagicKind::semi_magic_sudoku && example.kind != MagicKind::modular_magic_sudoku;
  const std::vector<Line> lines = lines_of(example, 0, 0, size, diagonals);
  if (example.kind != MagicKind::magic_square)
    return std::all_of(lines.begin(), lines.end(), counts_from_one) && boxes_obey(example);
  Line cells;
  for (const Line& row : example.rows) cells.insert(cells.end(), row.begin(), row.end());
  const auto is_magic = [size](const Line& line) { return 2 * sum_of(line) == size * (size * size + 1); };
  return counts_from_one(cells) && std::all_of(lines.begin(), lines.end(), is_magic);
}

std::set<std::vector<Line>> distinct_examples(const RandomMagicOptions& options) {
  std::set<std::vector<Line>> found;
  random_magic(options, [&](const MagicExample& example) {
    CAPTURE(to_json(example).dump());
    REQUIRE(obeys_its_rule(example));
    found.insert(example.rows);
  });
  return found;
}

TEST_CASE("random examples obey their rules, differ, and follow the seed") {
  for (const RandomMagicOptions& options :
       std::vector<RandomMagicOptions>{{.kind = MagicKind::magic_sudoku, .count = 5},
                                       {.kind = MagicKind::magic_sudoku, .box = {3, 4}, .count = 5},
                                       {.kind = MagicKind::semi_magic_sudoku, .count = 5},
                                       {.kind = MagicKind::modular_magic_sudoku, .count = 5},
                                       {.kind = MagicKind::diagonal_latin, .order = 10, .count = 5},
                                       {.kind = MagicKind::magic_square, .order = 6, .count = 5}}) {
    const auto examples = distinct_examples(options);
    CHECK(examples.size() == 5);
    CHECK(distinct_examples(options) == examples);
  }
}

TEST_CASE("random examples reach every grid of a small kind") {
  CHECK(distinct_examples({.kind = MagicKind::magic_sudoku, .box = {2, 2}, .count = 600}).size() == 48);
  CHECK(distinct_examples({.kind = MagicKind::magic_square, .order = 3, .count = 100}).size() == 8);
}

}  // namespace
}  // namespace nonet::magic
