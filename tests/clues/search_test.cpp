#include "sudoku/clues/search.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "api/clues.hpp"
#include "api/solving.hpp"
#include "api/verify.hpp"
#include "core/random.hpp"
#include "tests/certificates/documents.hpp"

namespace nonet::test {
namespace {

using Lines = std::multiset<std::string>;

constexpr const char* seventeen =
    ".................1.....2.3......3.2...1.4......5....6..3......4.7..8...962...7...";

std::vector<Generated> made(const GenerateOptions& options) {
  std::vector<Generated> all;
  generate_puzzles(options, [&](const Generated& one) { all.push_back(one); });
  return all;
}

Grid some_grid(const Board& board, std::uint64_t seed) {
  return made({.board = board, .seed = seed, .full = true}).at(0).solution;
}

CellSet cells_of(GridView puzzle) {
  CellSet cells = 0;
  for (int cell = 0; cell < std::ssize(puzzle); ++cell) cells |= puzzle[cell] != 0 ? only(cell) : 0;
  return cells;
}

// Tries `given` with every subset of `optional`, and keeps what has up to so many clues and needs them all.
Lines by_brute_force(const Board& board, const Grid& grid, CellSet given, CellSet optional, int most_clues) {
  const auto is_proper = [&](CellSet cells) {
    return count_solutions({board, clues::puzzle_of(grid, cells)}, 2).count == 1;
  };
  Lines lines;
  for (CellSet more = optional;; more = (more - 1) & optional) {
    const CellSet cells = given | more;
    if (size_of(cells) <= most_clues && is_proper(cells)) {
      CellSet rest = cells;
      while (rest != 0 && !is_proper(cells ^ only(first_cell(rest)))) rest &= rest - 1;
      if (rest == 0) lines.insert(to_line(board, clues::puzzle_of(grid, cells)));
    }
    if (more == 0) return lines;
  }
}

Lines lines_of(const Result& found) {
  Lines lines;
  for_each_found(found, [&](const FoundPuzzle& one) { lines.insert(one.puzzle); });
  return lines;
}

// Over all the cases.
Lines below(const clues::GridSearch& search, CellSet given, CellSet open) {
  Lines lines;
  for (int number = 0; number < std::ssize(search.cases()); ++number) {
    if (size_of(given & search.cases()[number].inner) > search.cases()[number].most_inner) continue;
    for (const CellSet cells : search.puzzles_in({number, given, open}, {}))
      lines.insert(to_line(search.board(), clues::puzzle_of(search.grid(), cells)));
  }
  return lines;
}

TEST_CASE("on tiny boards the puzzles are those of brute force") {
  for (const char* name : {"latin:1", "latin:2", "latin:3", "latin:4", "4x4", "x:2x2", "4x4+anti-knight"}) {
    CAPTURE(name);
    const Board board = Board::named(name);
    const Grid grid = some_grid(board, 1);
    const int most = board.symbols() == 4 ? 5 : board.cell_count();
    const Lines expected = by_brute_force(board, grid, 0, all_cells(board.cell_count()), most);
    CHECK(lines_of(find_clues({board, {grid}, most})) == expected);

    const std::string smallest = *lines_of(find_clues({board, {grid}})).begin();
    CHECK(expected.count(smallest) == 1);
    for (const std::string& line : expected)
      CHECK(std::count(line.begin(), line.end(), '.') <= std::count(smallest.begin(), smallest.end(), '.'));
  }
}

TEST_CASE("the cases of a cut board share out the puzzles near a planted one", "[kernel]") {
  for (const char* name : {"8x8", "9x9", "x"}) {
    CAPTURE(name);
    const Board board = Board::named(name);
    const clues::SetFinder finder(board, {});
    const Grid grid = some_grid(board, 2);
    clues::GridSearch search(finder, grid, {});
    Random random(3);
    for (const Generated& planted : made({.board = board, .count = 6, .minimal = true, .solution = grid})) {
      REQUIRE(planted.solution == grid);
      const CellSet cells = cells_of(planted.puzzle.grid);
      CellSet open = 0;
      while (size_of(open & cells) < 4) open |= only(static_cast<int>(random.below(grid.size()))) & cells;
      while (size_of(open) < 10) open |= only(static_cast<int>(random.below(grid.size())));
      const int most = size_of(cells) + static_cast<int>(random.below(2));
      search.aim_at(most, {});
      const Lines expected = by_brute_force(board, grid, cells & ~open, open, most);
      CHECK(expected.count(to_line(board, planted.puzzle.grid)) == 1);
      on_each_vector_path([&] { CHECK(below(search, cells & ~open, open) == expected); });
    }
  }
}

TEST_CASE("a planted puzzle of 17 clues is found in just one branch") {
  const Grid puzzle = from_line(Board(), seventeen);
  const CellSet cells = cells_of(puzzle);
  const clues::SetFinder finder(Board(), {});
  clues::GridSearch search(finder, solve_puzzle({Board(), puzzle}).solution, {});
  search.aim_at(17, {});
  std::ptrdiff_t times = 0;
  for (const clues::Branch& branch : search.branches(1)) {
    if ((branch.clues & ~cells) != 0 || (cells & ~branch.clues & ~branch.open) != 0) continue;
    const clues::Sets found = search.puzzles_in(branch, {});
    times += std::count(found.begin(), found.end(), cells);
  }
  CHECK(times == 1);
  CHECK(find_clues({.grids = {search.grid()}, .at_most = 16}).value() == 0);
}

TEST_CASE("the known puzzles of 17 clues are found in a sample of their grids", "[shared]") {
  const std::vector<Puzzle> known = parse_puzzles(read_text(shared_path("puzzles/17_clue.txt")));
  Random random(17);
  for (int i = 0; i < 2; ++i) {
    const Puzzle& puzzle = known[random.below(known.size())];
    const Result found = find_clues({.grids = {solve_puzzle(puzzle).solution}, .at_most = 17});
    CHECK(lines_of(found).count(to_line(puzzle.board, puzzle.grid)) == 1);
  }
}

TEST_CASE("the plain search agrees in full on middling boards") {
  for (const auto& [name, most] :
       {std::pair{"latin:5", 7}, {"6x6", 8}, {"6x6+anti-king", 5}, {"tetromino", 4}}) {
    CAPTURE(name);
    const Board board = Board::named(name);
    const std::vector<Grid> grids = {some_grid(board, 1)};
    for (const std::optional<int> at_most : {std::optional(most), std::optional<int>()}) {
      const Verdict verdict = verify_count(find_clues({board, grids, at_most}));
      CHECK(verdict.problem.empty());
      CHECK(!verdict.sampled);
    }
  }
}

TEST_CASE("the verifier rejects a false list of puzzles") {
  const Board board = Board::named("4x4");
  const auto problem = [&](std::optional<int> at_most, const std::function<void(Result&)>& spoil) {
    Result found = find_clues({board, {from_line(board, "1234341221434321")}, at_most});
    found.generated.for_each([&](const Term& term) { found.terms.push_back(term); });
    found.generated = {};
    spoil(found);
    return verify_count(found).problem;
  };
  const auto first_is = [](const char* label) {
    return [=](Result& found) { found.terms[0].label = label; };
  };
  CHECK(problem(4, [](Result&) {}).empty());
  CHECK(contains(problem(4, [](Result& found) { found.terms.pop_back(); }), "also has the puzzle"));
  CHECK(contains(problem(4, [](Result& found) { found.terms[1] = found.terms[0]; }), "repeats"));
  CHECK(contains(problem(4, first_is("1 1234............")), "several solutions"));
  CHECK(contains(problem(4, first_is("1 2...............")), "differs from its grid"));
  CHECK(contains(problem(4, first_is("1 12343...........")), "too many clues"));
  CHECK(contains(problem(16, first_is("1 1234341221434321")), "does not need"));
  CHECK(contains(problem(5,
                         [](Result& found) {
                           found.terms = {found.terms.back()};
                           found.claim = Json::Object{{"count", "clues"},
                                                      {"fewest", true},
                                                      {"board", *found.claim.find("board")},
                                                      {"grids", *found.claim.find("grids")}};
                         }),
                 "with 4 clues"));
  CHECK(verify_file(sample_path("clues-1.json")).accepted);
}

TEST_CASE("shards, threads and journals give the same list") {
  scratch_file("grids.txt", run_nonet("generate --full --board latin:5 -n 3 --seed 1").out);
  for (const std::string search : {"grids.txt --at-most 7", "grids.txt --fewest",
                                   "$(head -n 1 grids.txt) --at-most 7", "$(head -n 1 grids.txt) --fewest"}) {
    CAPTURE(search);
    const std::string command = "$nonet clues --board latin:5 " + search;
    const std::string enter = "cd " + scratch_path("") + " && ";
    const Run whole = run_shell(enter + command + " --threads 1");
    CHECK(!whole.out.empty());
    CHECK(run_shell(enter + command + " --threads 3").out == whole.out);
    CHECK(run_shell(fmt::format("{0}rm -rf work && {1} --shard 0/2 --work work && {1} --shard 1/2 --work "
                                "work && $nonet merge work",
                                enter, command))
              .out == whole.out);
  }
}

TEST_CASE("clues names the cause of bad input") {
  for (const auto& [arguments, cause] : std::vector<std::pair<std::string, std::string>>{
           {"clues 1234341221434321", "either --at-most K or --fewest"},
           {"clues 1234341221434321 --fewest --at-most 4", "either"},
           {"clues 12343412214343.1 --fewest", "r4c3 is blank"},
           {"clues 1234341221434312 --fewest", "twice"},
           {"clues 1234341221434321 --at-most -1", "--at-most"},
           {"generate --solution 12343412214343.1", "r4c3 is blank"},
           {"generate --solution 1234341221434321 --full", "either"}}) {
    CAPTURE(arguments);
    const Run run = run_nonet(arguments);
    CHECK(run.status == 2);
    CHECK(contains(run.err, cause));
  }
  CHECK(contains(run_nonet("clues --fewest", "1234341221434321\n1234341221434.21\n").err, "line 2"));
  CHECK(contains(input_error([] { find_clues({.grids = {Grid(16, 1)}}); }), "grid 1"));
}

}  // namespace
}  // namespace nonet::test
