#include "api/boards.hpp"
#include "api/verify.hpp"
#include "core/arithmetic.hpp"
#include "core/random.hpp"
#include "tests/support/test.hpp"
#include "verify/boards/spreads.hpp"

namespace nonet {
namespace {

using test::contains;
using test::run_nonet;

// With the first row in order.
std::uint64_t brute_force(const Board& board, Grid& grid, int cell = 0) {
  if (cell == board.cell_count()) return 1;
  std::uint64_t count = 0;
  for (int symbol = 1; symbol <= board.symbols(); ++symbol) {
    bool is_free = cell >= board.symbols() || symbol == cell + 1;
    for (const int peer : board.peers(cell)) is_free = is_free && grid[peer] != symbol;
    grid[cell] = symbol;
    if (is_free) count += brute_force(board, grid, cell + 1);
  }
  grid[cell] = 0;
  return count;
}

// Rows for regions, with a few cells exchanged.
Board random_jigsaw(int n, std::uint64_t seed) {
  Random random(seed);
  std::vector<int> regions(static_cast<std::size_t>(n) * n);
  for (int cell = 0; cell < n * n; ++cell) regions[cell] = cell / n;
  for (int swaps = 0; swaps < n; ++swaps)
    std::swap(regions[random.below(regions.size())], regions[random.below(regions.size())]);
  return Board::jigsaw("random", regions);
}

bool is_accepted(const Result& result) { return verify_count(result).accepted; }

TEST_CASE("both methods agree with brute force, and are verified") {
  std::vector<Board> boards = {
      Board::named("roxdoku-3"), Board::named("pentomino"), Board::named("disjoint-groups:2x3"),
      Board::named("latin:1"),   Board::named("latin:2"),   Board::named("latin:3")};
  for (std::uint64_t seed = 0; seed < 18; ++seed)
    boards.push_back(random_jigsaw(4 + static_cast<int>(seed % 3), seed));
  for (const Board& board : boards) {
    Grid grid(board.cell_count());
    const Integer expected = factorial(board.symbols()) * brute_force(board, grid);
    for (const BoardMethod method : {BoardMethod::frontier, BoardMethod::placements}) {
      const Result result = count_board(board, method);
      CHECK(result.value() == expected);
      CHECK(is_accepted(result));
    }
  }
}

TEST_CASE("the verifier's search symbol by symbol gives each term of a count") {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const Board board =
        seed == 0 ? Board::named("6x6+anti-king") : random_jigsaw(4 + static_cast<int>(seed % 3), seed);
    const Result count = count_board(board, BoardMethod::placements);
    const verify::boards::HouseList houses(JsonField(count.claim, "the claim")["board"]);
    const auto spreads = verify::boards::all_spreads(houses, {});
    for (const Term& term : count.terms) {
      verify::boards::Covered covered;
      for (int cell = 0; cell < board.cell_count(); ++cell) covered[cell] = term.label[cell] != '.';
      CHECK(verify::boards::count_by_spreads(houses, spreads, covered, {}) == term.count);
    }
  }
}

TEST_CASE("boards that meet in single cells multiply") {
  const Integer small = count_board(Board::named("4x4")).value();
  CHECK(count_board(Board::named("tiny-samurai")).value() == small * power(small / 4, 4));
  const Integer cube = count_board(Board::named("roxdoku-3")).value();
  CHECK(count_board(Board::named("samurai-roxdoku")).value() == cube * power(cube / 9, 8));
  const Board apart = parse_board(R"({"format": "nonet-board/1", "houses": [{"cells": "r1c1 r1c2 r1c3"},
      {"cells": "r3c1 r3c2 r3c3"}, {"cells": "r3c3 r4c3 r5c3"}]})");
  CHECK(count_board(apart).value() == 6 * 6 * 2);
  CHECK(count_board(apart, BoardMethod::placements).value() == 6 * 6 * 2);
}

TEST_CASE("the counters for plain, X and Latin boards agree with the general one") {
  for (const char* name : {"6x6", "x:2x3", "latin:5"}) {
    const Result special = count_board(Board::named(name));
    CHECK(*special.claim.find("count") != Json("board"));
    CHECK(special.value() == count_board(Board::named(name), BoardMethod::placements).value());
  }
}

TEST_CASE("a false count of a board is rejected") {
  const Result good = count_board(Board::named("disjoint-groups:2x3"), BoardMethod::placements);
  REQUIRE(good.terms.size() > 1);
  const auto changed = [&](const std::function<void(Result&)>& change) {
    Result result = good;
    change(result);
    return result;
  };
  CHECK(!is_accepted(changed([](Result& r) { r.terms[1].count += 24; })));
  CHECK(!is_accepted(changed([](Result& r) { r.terms[1].weight += 1; })));
  CHECK(!is_accepted(changed([](Result& r) { r.terms.pop_back(); })));
  CHECK(!is_accepted(changed([](Result& r) { r.terms.push_back(r.terms[0]); })));
  CHECK(!is_accepted(changed([](Result& r) { r.terms[0].label = std::string(36, '.'); })));
  CHECK(!is_accepted(changed([](Result& r) { r.factor = {720}; })));
  CHECK(!is_accepted(changed([](Result& r) { r.claim.set("board", to_json(Board::named("6x6"))); })));
  CHECK(!is_accepted(
      changed([](Result& r) { r.claim.set("pivots", std::vector<std::string>{"r1c1", "r6c6"}); })));
  std::string swap = "2 1";
  for (int cell = 3; cell <= 36; ++cell) swap += " " + std::to_string(cell);
  CHECK(!is_accepted(changed([&](Result& r) { r.claim.set("symmetries", std::vector{swap}); })));
  Result single = count_board(Board::named("tiny-samurai"));
  single.terms[0].count += 1;
  CHECK(!is_accepted(single));
}

TEST_CASE("count board, on the command line") {
  const std::string map = test::scratch_file("map.txt", "AABB\nAACB\nDDCB\nDDCC\n");
  const std::string certificate = test::scratch_path("count.json");
  CHECK(run_nonet("count board " + map + " --certificate " + certificate).out ==
        run_nonet("count board tetromino").out);
  CHECK(run_nonet("verify " + certificate).status == 0);
  for (const char* sample : {"board-count-frontier-1.json", "board-count-placements-1.json"})
    CHECK(run_nonet("verify " + test::sample_path(sample)).status == 0);
  const test::Run refused = run_nonet("count board samurai");
  CHECK(refused.status == 2);
  CHECK(contains(refused.err, "out of reach"));
  CHECK(contains(run_nonet("count board roxdoku-5").err, "needs about"));
}

}  // namespace
}  // namespace nonet
