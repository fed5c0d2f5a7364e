#include "verify/puzzles/census.hpp"

#include "api/clues.hpp"
#include "api/verify.hpp"
#include "sudoku/clues/census.hpp"
#include "tests/support/test.hpp"
#include "verify/puzzles/four_by_four.hpp"

namespace nonet::test {
namespace {

TEST_CASE("the 4x4 puzzles are those found by placing clues in every way", "[kernel]") {
  const verify::puzzles::FourByFour expected = verify::puzzles::recount_four_by_four({});
  on_each_vector_path([&] {
    CHECK(count_puzzles({.box = {2, 2}}).value() == expected.unique);
    std::map<int, Integer> minimal = breakdown_of(count_puzzles({.box = {2, 2}, .minimal = true}));
    for (int size = 0; size <= 16; ++size) {
      CHECK(minimal[size] == expected.minimal[size]);
      CHECK(count_puzzles({{2, 2}, true, size}).value() == expected.minimal[size]);
    }
  });
}

TEST_CASE("three methods agree on the small puzzles of a 6x6 grid") {
  const Box box{2, 3};
  const Board board = Board::plain(box);
  const Grid grid = from_line(board, "123456456123214365365214531642642531");
  const Control control;
  jobs::Job job("test", control);
  const int most = 9;
  const jobs::Words mapped =
      clues::count_by_clues(clues::SetFinder(board, control), {grid}, {.clues = most}, job).at(0);
  const jobs::Words by_tree = verify::puzzles::PuzzleCensus(box, control).count(grid, false, most);
  CHECK(jobs::Words(mapped.begin(), mapped.begin() + most + 1) == by_tree);
  // Puzzles with the fewest clues are all minimal.
  const auto first =
      std::find_if(mapped.begin(), mapped.end(), [](std::uint64_t count) { return count > 0; });
  REQUIRE(first - mapped.begin() <= most);
  CHECK(find_clues({board, {grid}, static_cast<int>(first - mapped.begin())}).value() == *first);
}

TEST_CASE("the verifier rejects a false count of puzzles") {
  for (const bool minimal : {false, true}) {
    const Result good = count_puzzles({{2, 2}, minimal});
    CHECK(verify_count(good).accepted);
    Result moved = good;
    moved.terms[4].count -= 1;
    moved.terms[5].count += 1;
    CHECK(contains(verify_count(moved).problem, "term 5"));
    Result halved = good;
    halved.terms.resize(17);
    CHECK(contains(verify_count(halved).problem, "but there are 288"));
  }
  CHECK(verify_file(sample_path("puzzles-1.json")).accepted);
}

TEST_CASE("count puzzles gives its counts by clues, from shards too") {
  const Json whole = run_nonet("count puzzles --box 2x2 --minimal --json").json();
  CHECK(whole.find("by_clues")->dump() == R"({"4":"25728","5":"58368","6":"1536"})");
  const std::string shard = "$nonet count puzzles --box 2x2 --minimal --work " + scratch_path("census");
  CHECK(run_shell(shard + " --shard 0/2 && " + shard + " --shard 1/2 && $nonet merge --json " +
                  scratch_path("census"))
            .json() == whole);
  CHECK(contains(run_nonet("count puzzles --box 2x2 --clues 17").err, "from 0 to 16"));
  CHECK(contains(run_nonet("count puzzles --box 3x3").err, "2x2, 2x3 and 3x2"));
}

}  // namespace
}  // namespace nonet::test
