#include "sudoku/generate/generator.hpp"

#include <set>

#include "core/spelling.hpp"
#include "sudoku/generate/clue_symmetry.hpp"
#include "sudoku/solve/solver.hpp"
#include "tests/solving/plain_search.hpp"
#include "tests/support/test.hpp"

namespace nonet::sudoku {
namespace {

using test::clue_count;
using test::contains;

std::vector<Grid> make(const Recipe& recipe, std::uint64_t count, int threads = 1) {
  Control control;
  control.threads = threads;
  std::vector<Grid> puzzles;
  const auto keep = [&](GridView puzzle, GridView solution) {
    REQUIRE(test::solves(recipe.board, puzzle, solution));
    puzzles.emplace_back(puzzle.begin(), puzzle.end());
  };
  generate(recipe, 11, count, keep, control);
  REQUIRE(puzzles.size() == count);
  return puzzles;
}

bool is_unique(const Board& board, const Grid& puzzle) {
  return test::plain_solutions(board, puzzle, 2).size() == 1;
}

bool is_minimal(const Board& board, Grid puzzle) {
  Solver solver(board);
  for (std::uint8_t& cell : puzzle) {
    const std::uint8_t clue = std::exchange(cell, 0);
    if (clue != 0 && solver.solve(puzzle).count == 1) return false;
    cell = clue;
  }
  return true;
}

std::string refusal(const Recipe& recipe) {
  return test::input_error([&] { make(recipe, 1); });
}

TEST_CASE("every built-in board gets a puzzle with one solution") {
  for (const std::string& name : Board::names()) {
    INFO(name);
    const Board board = Board::named(name);
    const Grid puzzle = make({.board = board}, 1)[0];
    CHECK(Solver(board).solve(puzzle).count == 1);
    CHECK(clue_count(puzzle) < board.cell_count() * 2 / 3);
  }
}

TEST_CASE("minimal puzzles need every clue, with or without a symmetry") {
  for (const char* name : {"4x4", "6x6", "9x9", "jigsaw", "roxdoku-3"}) {
    for (const char* symmetry : {"none", "half-turn", "diagonal"}) {
      INFO(name << " " << symmetry);
      const Board board = Board::named(name);
      for (const Grid& puzzle : make({.board = board, .symmetry = symmetry, .minimal = true}, 3)) {
        CHECK(is_unique(board, puzzle));
        CHECK(is_minimal(board, puzzle));
      }
    }
  }
}

TEST_CASE("each symmetry maps clues to clues") {
  using Image = int (*)(int row, int column);
  const Image half = [](int r, int c) { return 80 - 9 * r - c; },
              quarter = [](int r, int c) { return 9 * c + 8 - r; };
  const Image across = [](int r, int c) { return 9 * r + 8 - c; },
              down = [](int r, int c) { return 72 - 9 * r + c; };
  const Image main = [](int r, int c) { return 9 * c + r; },
              anti = [](int r, int c) { return 80 - 9 * c - r; };
  const std::vector<std::pair<std::string, std::vector<Image>>> cases = {
      {"half-turn", {half}},    {"quarter-turn", {quarter}},      {"left-right", {across}},
      {"top-bottom", {down}},   {"both-mirrors", {across, down}}, {"diagonal", {main}},
      {"antidiagonal", {anti}}, {"both-diagonals", {main, anti}}, {"all", {quarter, main}}};
  REQUIRE(cases.size() + 1 == words_of<ClueSymmetry>().size());
  for (const auto& [name, images] : cases) {
    INFO(name);
    for (const Grid& puzzle : make({.symmetry = name}, 5)) {
      REQUIRE(is_unique(Board(), puzzle));
      for (const Image image : images) {
        for (int cell = 0; cell < 81; ++cell)
          REQUIRE((puzzle[cell] == 0) == (puzzle[image(cell / 9, cell % 9)] == 0));
      }
    }
  }
}

TEST_CASE("the number of clues lies in the range") {
  std::set<int> seen;
  for (const Grid& puzzle : make({.fewest_clues = 30, .most_clues = 33}, 60)) seen.insert(clue_count(puzzle));
  CHECK(seen == std::set{30, 31, 32, 33});

  const std::vector<Recipe> exact = {{.fewest_clues = 21, .most_clues = 21},
                                     {.symmetry = "half-turn", .fewest_clues = 30, .most_clues = 30},
                                     {.symmetry = "quarter-turn", .fewest_clues = 29, .most_clues = 29},
                                     {.minimal = true, .fewest_clues = 28, .most_clues = 28},
                                     {.board = Board::named("4x4"), .fewest_clues = 4, .most_clues = 4}};
  for (const Recipe& recipe : exact) {
    for (const Grid& puzzle : make(recipe, 4)) {
      CHECK(clue_count(puzzle) == recipe.most_clues);
      CHECK(is_unique(recipe.board, puzzle));
      CHECK((!recipe.minimal || is_minimal(recipe.board, puzzle)));
    }
  }
}

TEST_CASE("a seed gives the same puzzles on every vector path and any number of threads", "[kernel]") {
  for (const Recipe& recipe : {Recipe{}, Recipe{.symmetry = "half-turn", .minimal = true},
                               Recipe{.board = Board::named("x"), .symmetry = "left-right"}}) {
    const std::vector<Grid> expected = make(recipe, 30);
    CHECK(std::set(expected.begin(), expected.end()).size() == 30);
    test::on_each_vector_path([&] { CHECK(make(recipe, 30, 3) == expected); });
    CHECK(make(recipe, 7, 2) == std::vector(expected.begin(), expected.begin() + 7));
  }
}

TEST_CASE("a seed gives the same puzzles on every machine") {
  const Board six = Board::named("6x6");
  CHECK(to_line(six, make({.board = six}, 1)[0]) == "..4.5.6...2......23.2...1..46......1");
  CHECK(to_line(Board(), make({}, 1)[0]) ==
        "...8.....29.3....6.....638..3....1.2..9.8......5.13.7.3....19..5.2.7.......6.....");
}

TEST_CASE("a recipe's tests steer the digging") {
  const Recipe recipe{
      .may_become = [](GridView puzzle, GridView) { return clue_count(puzzle.first(9)) == 9; },
      .accepts = [](GridView puzzle, GridView) { return clue_count(puzzle.last(9)) == 0; }};
  for (const Grid& puzzle : make(recipe, 5)) {
    CHECK(clue_count(GridView(puzzle).first(9)) == 9);
    CHECK(clue_count(GridView(puzzle).last(9)) == 0);
    CHECK(is_unique(Board(), puzzle));
  }
}

TEST_CASE("a recipe that cannot be met is refused, with the reason") {
  CHECK(contains(refusal({.board = Board::named("25x25"), .minimal = true}), "up to 16 symbols"));
  CHECK(contains(refusal({.most_clues = 16}), "at least 17"));
  CHECK(contains(refusal({.fewest_clues = 82}), "81 cells"));
  CHECK(contains(refusal({.symmetry = "quarter-turn", .fewest_clues = 30, .most_clues = 31}), "no pattern"));
  CHECK(contains(refusal({.symmetry = "half-trun"}), "did you mean 'half-turn'"));
  CHECK(
      contains(refusal({.board = Board::named("windmill"), .symmetry = "left-right"}), "lacks the symmetry"));
  CHECK(contains(refusal({.board = Board::named("4x4"), .most_clues = 3, .most_tries = 100}),
                 "found no puzzle with 0 to 3 clues"));

  // Broken diagonals as regions: a full grid would be an orthogonal mate of the cyclic square of even order.
  std::vector<int> regions(16);
  for (int cell = 0; cell < 16; ++cell) regions[cell] = (cell / 4 + cell % 4) % 4;
  CHECK(contains(refusal({.board = Board::jigsaw("cyclic", regions)}), "cannot be filled"));
}

}  // namespace
}  // namespace nonet::sudoku
