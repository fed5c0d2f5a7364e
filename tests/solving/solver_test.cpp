#include "sudoku/solve/solver.hpp"

#include <numeric>
#include <set>

#include "api/solving.hpp"
#include "core/random.hpp"
#include "sudoku/generate/generator.hpp"
#include "sudoku/solve/formula.hpp"
#include "sudoku/solve/lanes.hpp"
#include "sudoku/solve/many_solutions.hpp"
#include "sudoku/solve/search.hpp"
#include "sudoku/symmetry/symmetries.hpp"
#include "tests/solving/plain_search.hpp"
#include "tests/support/test.hpp"

namespace nonet::sudoku {
namespace {

using test::plain_solutions;
using test::solves;

// Parts of full grids. Every third has one clue changed, which mostly leaves no solution.
std::vector<Grid> random_puzzles(const Board& board, int count, int fewest_percent, int most_percent) {
  Random random(5);
  std::vector<Grid> puzzles;
  generate_full(board, 1, count, [&](GridView full) {
    Grid grid(full.begin(), full.end());
    const std::uint64_t percent = fewest_percent + random.below(most_percent - fewest_percent + 1);
    for (std::uint8_t& cell : grid) cell = random.below(100) < percent ? cell : 0;
    if (puzzles.size() % 3 == 0) grid[random.below(grid.size())] = 1 + random.below(board.symbols());
    puzzles.push_back(grid);
  });
  return puzzles;
}

TEST_CASE("the vector solver agrees with a plain search on every path", "[kernel]") {
  const Board board;
  constexpr std::size_t most = 40;
  const std::vector<Grid> puzzles = random_puzzles(board, 600, 30, 60);
  Grid joined;
  std::vector<std::size_t> expected;
  for (const Grid& puzzle : puzzles) {
    joined.insert(joined.end(), puzzle.begin(), puzzle.end());
    expected.push_back(plain_solutions(board, puzzle, most).size());
  }
  REQUIRE(std::set(expected.begin(), expected.end()).size() > 20);

  test::on_each_vector_path([&] {
    Solver solver(board);
    for (const std::size_t limit : {std::size_t{1}, std::size_t{2}, most}) {
      std::vector<std::uint64_t> counts(puzzles.size());
      Grid solutions(joined.size());
      solver.solve_each(joined, limit, counts, solutions);
      for (std::size_t i = 0; i < puzzles.size(); ++i) {
        REQUIRE(counts[i] == std::min(expected[i], limit));
        REQUIRE(solves(board, puzzles[i], {&solutions[81 * i], 81}) == (counts[i] > 0));
        // Alone, a puzzle is spread over the lanes.
        REQUIRE(solver.solve(candidates_of(board, puzzles[i]), limit).count == counts[i]);
      }
    }
  });
}

TEST_CASE("hasty guesses, among puzzles with many solutions, lose none and find none twice", "[kernel]") {
  const Board board;
  const std::vector<Grid> puzzles = random_puzzles(board, 100, 34, 40);
  Grid joined;
  std::vector<std::uint64_t> expected;
  Solver general(board);
  for (const Grid& puzzle : puzzles) {
    joined.insert(joined.end(), puzzle.begin(), puzzle.end());
    expected.push_back(general.for_each_solution(candidates_of(board, puzzle), 2000, {}));
  }
  REQUIRE(std::accumulate(expected.begin(), expected.end(), std::uint64_t{0}) > 10'000);
  test::on_each_vector_path([&] {
    std::vector<std::uint64_t> counts(puzzles.size());
    Solver(board).solve_each(joined, 2000, counts, {});
    CHECK(counts == expected);
    CHECK(Solver(board).solve(Grid(81, 0), 1000).count == 1000);
  });
}

TEST_CASE("the general search lists what a plain search does") {
  for (const char* name :
       {"4x4", "6x6", "9x9", "x", "jigsaw", "windoku", "roxdoku-3", "tiny-samurai", "latin:5"}) {
    INFO(name);
    const Board board = Board::named(name);
    Solver solver(board);
    for (const Grid& puzzle : random_puzzles(board, 15, 30, 55)) {
      const std::vector<Grid> expected = plain_solutions(board, puzzle, 300);
      const std::vector<Candidates> candidates = candidates_of(board, puzzle);
      std::vector<Grid> found;
      solver.for_each_solution(candidates, 300,
                               [&](GridView grid) { found.emplace_back(grid.begin(), grid.end()); });
      std::sort(found.begin(), found.end());
      REQUIRE(found.size() == expected.size());
      REQUIRE((found.size() == 300 || found == expected));
      REQUIRE(count_in_parts(board, candidates, 300, {}) == expected.size());
    }
  }
}

TEST_CASE("a search that hands every dead end to the SAT solver visits each solution once") {
  const Board board = Board::named("x");
  int handed_over = 0, passed_over = 0;
  for (const Grid& puzzle : random_puzzles(board, 60, 22, 28)) {
    const std::vector<Candidates> candidates = candidates_of(board, puzzle);
    const std::uint64_t expected = Solver(board).solve(candidates, 500).count;
    if (expected == 500) continue;
    Search search(board);
    search.start(candidates);
    std::set<Grid> found;
    Formula formula(board, candidates);
    for (Search::Outcome outcome; (outcome = search.next(0, {})) != Search::Outcome::exhausted;) {
      Grid solution(81);
      if (outcome == Search::Outcome::solution) {
        search.read_solution(solution);
        REQUIRE(found.insert(solution).second);
        continue;
      }
      search.rewind();
      ++handed_over;
      if (const std::optional<Grid> model = formula.solve(search.assumptions(), {})) {
        REQUIRE(solves(board, puzzle, *model));
        search.follow(*model);
      } else {
        ++passed_over;
        search.backtrack();
      }
    }
    REQUIRE(found.size() == expected);
  }
  CHECK(passed_over > 0);
  CHECK(handed_over > passed_over);
}

TEST_CASE("Norvig's unsolvable puzzle is refuted without a guess, in every equivalent form") {
  const Board board;
  const Grid norvig =
      from_line(board, ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........");
  const symmetry::Symmetries symmetries(board);
  Random random(3);
  Solver solver(board);
  Search search(board);
  for (int form = 0; form < 200; ++form) {
    const Grid puzzle = symmetries.random(random).apply(norvig);
    REQUIRE(solver.solve(puzzle).count == 0);
    search.start(candidates_of(board, puzzle));
    REQUIRE(search.next(1000, {}) == Search::Outcome::exhausted);
  }
}

TEST_CASE("a knot that the vector solver cannot see goes to the general search", "[kernel]") {
  // The last row has two cells for 7, 8 and 9. But the top band has fewer candidates, and very many
  // fillings, none of which touches that knot.
  std::vector<Candidates> candidates(81, 511);
  for (const int cell : {73, 74, 76, 77, 78, 79, 80}) candidates[cell] = 0b111111;
  for (int cell = 0; cell < 27; ++cell) {
    const int column = cell % 9, triple = (cell / 9 + column / 3) % 3;
    candidates[cell] = 3 << 2 * triple | (column == 0 || column == 3 ? 0 : 64 << triple);
  }
  lanes::Candidates narrow;
  std::copy(candidates.begin(), candidates.end(), narrow.begin());
  test::on_each_vector_path([&] {
    std::uint64_t count = 0;
    lanes::make_solver()->solve({.size = 1, .candidates = &narrow, .counts = &count}, {});
    CHECK(count == lanes::gave_up);
    CHECK(Solver(Board()).solve(candidates).count == 0);
  });
}

TEST_CASE("positions that stall the general search are settled") {
  const Board board = Board::named("25x25");
  // Near 45% of clues, large grids are hardest to complete.
  for (const Grid& puzzle : random_puzzles(board, 5, 45, 45)) {
    std::set<Grid> found;
    Solver(board).for_each_solution(candidates_of(board, puzzle), 3, [&](GridView grid) {
      CHECK(solves(board, puzzle, grid));
      CHECK(found.emplace(grid.begin(), grid.end()).second);
    });
    CHECK(found.size() == (find_clash(board, puzzle) ? 0 : 3));
  }

  // Nine cells of a row share eight symbols, which no single or locked candidate shows.
  const Board square = Board::named("latin:12");
  std::vector<Candidates> candidates(144, 0xFFF);
  std::fill_n(candidates.begin(), 9, 0xFF);
  CHECK(Solver(square).solve(candidates).count == 0);
}

TEST_CASE("pencil marks limit the solutions") {
  const Board board = Board::named("4x4");
  Puzzle puzzle{board, from_line(board, ".....1..1.43.31.")};
  const Solved first = solve_puzzle(puzzle);
  REQUIRE(first.status == SolveStatus::multiple);
  puzzle.candidates = open_candidates(board, puzzle.grid);
  for (int cell = 0; cell < 16; ++cell)
    puzzle.candidates[cell] &= Candidates{1} << (first.solution[cell] - 1);
  CHECK(solve_puzzle(puzzle).status == SolveStatus::unique);
  CHECK(count_solutions(puzzle).count == 1);
}

TEST_CASE("counting by bands and by search agree, with and without a limit") {
  const Board board;
  int large = 0;
  for (const Grid& grid : random_puzzles(board, 30, 26, 34)) {
    const std::uint64_t expected = Solver(board).solve(grid, 300'000).count;
    if (expected == 300'000 || find_clash(board, grid)) continue;
    large += expected > 5000 ? 1 : 0;
    CHECK(count_solutions({board, grid}).count == expected);
    const SolutionCount capped = count_solutions({board, grid}, 5000);
    CHECK(capped.count == std::min<std::uint64_t>(expected, 5000));
    CHECK(capped.exact == (expected < 5000));
  }
  CHECK(large > 2);

  const Puzzle sparse{board, from_line(board, "1...2...3.4...5...6...7...8.9...1...2...3...4.5...6...7" +
                                                  std::string(26, '.'))};
  const std::uint64_t all = *count_solutions(sparse).count.to_uint64();
  for (const std::uint64_t limit : {all / 1000, all, all + 1}) {
    CHECK(count_solutions(sparse, limit).count == std::min(all, limit));
    CHECK(count_solutions(sparse, limit).exact == (limit > all));
  }
}

TEST_CASE("grids that do not fit the board are refused") {
  CHECK(test::contains(test::input_error([] { Solver(Board()).solve(Grid(81, 10)); }), "do not fit"));
  CHECK(test::contains(test::input_error([] { Solver(Board()).solve(Grid(80, 0)); }), "do not fit"));
  CHECK(test::contains(test::input_error([] { count_solutions({Board(), Grid(81, 0)}, 0); }), "positive"));
}

}  // namespace
}  // namespace nonet::sudoku
