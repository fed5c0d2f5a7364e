#include <algorithm>
#include <cmath>

#include "enumerate/bands/band_method.hpp"
#include "enumerate/chutes/random_grids.hpp"
#include "enumerate/chutes/sparse_count.hpp"
#include "sudoku/symmetry/symmetries.hpp"
#include "tests/equivalence/puzzles.hpp"
#include "tests/support/test.hpp"

using namespace nonet;
using namespace nonet::test;

namespace {

Integer count_of(const Grid& grid) { return enumerate::SparseCount(grid).count(); }

enumerate::Band band_of(const Grid& grid, int band, bool transposed) {
  enumerate::Band result{Box{3, 3}};
  for (int cell = 0; cell < 27; ++cell) {
    const int row = 3 * band + cell / 9;
    result.rows[cell / 9][cell % 9] = grid[transposed ? 9 * (cell % 9) + row : 9 * row + cell % 9] - 1;
  }
  return result;
}

}  // namespace

TEST_CASE("the sparse count matches the solver's search", "[kernel]") {
  on_each_vector_path([] {
    Random random(1);
    sudoku::Solver solver((Board()));
    for (int round = 0; round < 120; ++round) {
      Grid grid = thinned(some_grid(Board(), random), 23 + round % 59, random);
      // Absent digits, empty lines and wrong clues each take a path of their own.
      if (round % 59 > 30 && round % 2 == 0)
        std::replace_if(grid.begin(), grid.end(), [](int d) { return d < 4; }, 0);
      if (round % 59 > 15 && round % 3 == 0) std::fill_n(grid.begin(), 18, 0);
      if (round % 7 == 0) grid[random.below(81)] = 5;
      INFO(to_line(Board(), grid));
      REQUIRE(count_of(grid) == solver.solve(grid, sudoku::no_limit).count);
    }
  });
}

TEST_CASE("a sparse puzzle's count is the sum over the digits of a blank, and the same in each equivalent") {
  Random random(2);
  const symmetry::Symmetries symmetries((Board()));
  for (const int clues : {13, 15, 17}) {
    Grid grid = thinned(some_grid(Board(), random), clues, random);
    const Integer whole = count_of(grid);
    CHECK(whole > 100'000);
    CHECK(count_of(symmetries.random(random).apply(grid)) == whole);
    std::uint8_t& blank = *std::find(grid.begin(), grid.end(), 0);
    Integer sum;
    for (blank = 1; blank <= 9; ++blank) sum += count_of(grid);
    CHECK(sum == whole);
  }
}

TEST_CASE("the sparse count agrees with the band method on a full band and on the empty grid") {
  const Control control;
  const enumerate::BandMethod method({3, 3}, control);
  // This band has the most fillings that there are.
  Grid grid = shifted_grid({3, 3});
  const std::size_t top = method.classes().class_of(band_of(grid, 0, false).columns());
  std::fill(grid.begin() + 27, grid.end(), 0);
  CHECK(count_of(grid) == *method.completions({top})[0]);
  CHECK(count_of(Grid(81)) == enumerate::count_by_bands({3, 3}, {}).value());
}

TEST_CASE("a sparse count can be stopped") {
  Control control;
  control.request_stop();
  Random random(3);
  const enumerate::SparseCount count(thinned(shifted_grid({3, 3}), 8, random));
  CHECK(count.core_seconds() > 0.01);
  CHECK_THROWS_AS(count.count(control), Stopped);
}

TEST_CASE("random grids fall into the 44 classes of bands and of stacks as all grids do") {
  const Control control;
  const enumerate::BandMethod method({3, 3}, control);
  const Result all = enumerate::count_by_bands({3, 3}, {});
  // Drawing and counting both rely on this bound.
  for (const std::uint32_t fillings : method.fillings()) CHECK(fillings <= 288);
  double total = 0;
  for (const Term& term : all.terms) total += (term.weight * term.count).to_double();

  constexpr int draws = 30'000;
  const enumerate::RandomGrids grids;
  Random random(4);
  std::vector<std::vector<int>> seen(6, std::vector<int>(all.terms.size()));
  std::vector<int> digits(81 * 9);
  for (int i = 0; i < draws; ++i) {
    const Grid grid = grids.draw(random);
    if (find_clash(Board(), grid)) FAIL(to_line(Board(), grid));
    for (int chute = 0; chute < 6; ++chute)
      ++seen[chute][method.classes().class_of(band_of(grid, chute % 3, chute >= 3).columns())];
    for (int cell = 0; cell < 81; ++cell) ++digits[9 * cell + grid[cell] - 1];
  }
  for (const std::vector<int>& counts : seen) {
    double chi_square = 0;
    for (std::size_t i = 0; i < counts.size(); ++i) {
      const double expected = draws * (all.terms[i].weight * all.terms[i].count).to_double() / total;
      if (expected > 5) chi_square += std::pow(counts[i] - expected, 2) / expected;
    }
    CHECK(chi_square < 80);
  }
  const auto extremes = std::minmax_element(digits.begin(), digits.end());
  CHECK(*extremes.second - *extremes.first < draws / 9 / 7);
}
