#include <algorithm>
#include <bit>
#include <span>

#include "api/sudoku.hpp"
#include "core/files.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "enumerate/bands/band_method.hpp"
#include "enumerate/bands/fillings.hpp"
#include "enumerate/bands/three_bands.hpp"
#include "enumerate/search/felgenhauer_jarvis.hpp"
#include "tests/support/test.hpp"

namespace nonet::enumerate {
namespace {

// Fills the first `cells` cells of a grid in every way, with the digits that each column allows.
std::uint64_t brute_force(Box box, int cells, const Columns& allowed, std::vector<int> grid = {}) {
  const int size = box.size();
  const int cell = static_cast<int>(grid.size());
  if (cell == cells) return 1;
  unsigned open = allowed[cell % size];
  for (int other = 0; other < cell; ++other) {
    const bool same_box = other / size / box.rows == cell / size / box.rows &&
                          other % size / box.columns == cell % size / box.columns;
    if (other / size == cell / size || other % size == cell % size || same_box) open &= ~(1U << grid[other]);
  }
  std::uint64_t ways = 0;
  for (grid.push_back(0); open != 0; open &= open - 1) {
    grid.back() = std::countr_zero(open);
    ways += brute_force(box, cells, allowed, grid);
  }
  return ways;
}

Columns any_digit(Box box) {
  Columns columns;
  columns.fill((1U << box.size()) - 1);
  return columns;
}

// Columns `a` and `b` of each row after the heading, sorted.
std::vector<std::string> shared_pairs(const std::string& name, int a, int b) {
  std::vector<std::string> pairs;
  for (const std::string& line : words(read_text(test::shared_path("published/" + name)), "\n")) {
    pairs.push_back(split(line, '\t').at(a) + " " + split(line, '\t').at(b));
  }
  pairs.erase(pairs.begin());
  std::sort(pairs.begin(), pairs.end());
  return pairs;
}

}  // namespace

TEST_CASE("small grids and bands agree with brute force") {
  CHECK(count_sudoku({.box = {2, 2}}).value() == brute_force({2, 2}, 16, any_digit({2, 2})));
  CHECK(count_sudoku_bands({2, 3}).value() == brute_force({2, 3}, 12, any_digit({2, 3})));
  const Control control;
  for (const Box box : {Box{3, 2}, Box{2, 4}, Box{3, 3}}) {
    const BandMethod method(box, control);
    for (const std::size_t index : method.all()) {
      CHECK(method.bands(index) ==
            brute_force(box, box.rows * box.size(), method.classes().band(index).columns()));
    }
  }
}

TEST_CASE("a sum over three bands is exact where fillings pass 15 bits, or have a common factor",
          "[kernel]") {
  const Control control;
  const BandMethod method({3, 3}, control);
  const std::vector<Batch> batches = batches_of(method.classes(), method.all(), control);
  const auto sums_with = [&](std::uint32_t factor, std::uint32_t added) {
    std::vector<std::uint32_t> fillings = method.fillings();
    for (std::uint32_t& count : fillings) count = factor * count + added;
    return ThreeBands(method.classes(), fillings, batches, control).sum_slice(batches[0], 5, control);
  };
  // A sum is a quadratic form in the fillings, so small ones tell what large ones must give.
  const auto plain = sums_with(1, 0), ones = sums_with(0, 1), joined = sums_with(1, 1);
  test::on_each_vector_path([&] {
    for (const std::uint64_t factor : {113, 1000, 8000}) {
      const auto large = sums_with(3 * factor, 3);
      for (std::size_t i = 0; i < large.size(); ++i)
        CHECK(large[i] ==
              9 * (factor * factor * plain[i] + factor * (joined[i] - plain[i] - ones[i]) + ones[i]));
    }
  });
}

TEST_CASE("the 9x9 count is the same on every vector path and thread count", "[kernel]") {
  test::on_each_vector_path([] {
    for (const int threads : {1, 3}) {
      Control control;
      control.threads = threads;
      CHECK(count_sudoku({}, control).value().str() == "6670903752021072936960");
    }
  });
}

TEST_CASE("both methods agree, either way round") {
  for (const Box box : {Box{2, 2}, Box{2, 3}, Box{3, 2}}) {
    CHECK(count_sudoku({box, SudokuMethod::felgenhauer_jarvis}).value() ==
          count_sudoku({box.transposed()}).value());
  }
  CHECK(count_sudoku({{2, 4}}).value().str() == "29136487207403520");
  CHECK(count_sudoku({{4, 2}}).value().str() == "29136487207403520");
  const Control control;
  const BandMethod method({3, 3}, control);
  CHECK(*method.completions({17})[0] == search_completions(method.classes().band(17), control));
}

TEST_CASE("five like boxes have 161280 squared bands") {
  const Columns alike{31, 992, 31, 992, 31, 992, 31, 992, 31, 992};
  CHECK(120 * std::uint64_t{count_fillings_by_halves(alike)} == std::uint64_t{161280} * 161280);
}

TEST_CASE("a band keeps its class when relabelled and reordered") {
  Random random(1);
  for (const Box box : {Box{3, 3}, Box{4, 2}, Box{5, 2}}) {
    const ColumnSetClasses classes(box, {});
    for (std::size_t index = 0; index < classes.size(); ++index) {
      Band band = classes.band(index);
      Permutation labels = Permutation::identity(box.size());
      std::span images(labels.begin(), labels.end());
      random.shuffle(images);
      for (auto& row : band.rows) {
        for (std::uint8_t& digit : row) digit = labels[digit];
      }
      band.swap_boxes(0, static_cast<int>(random.below(box.rows)));
      band.swap_columns(0, 1);
      CHECK(classes.class_of(band.columns()) == index);
    }
  }
}

TEST_CASE("the reduction has the paper's stages") {
  const BandReduction reduction = reduce_bands();
  std::string stages;
  for (const auto& stage : reduction.stages) stages += stage.classes.str() + " ";
  CHECK(stages == "2612736 36288 2051 416 174 71 44 ");
  CHECK(reduction.grids->str() == "6670903752021072936960");
  const nonet::BandClass& one = reduction.classes[9];
  CHECK(complete_bands({}, {one.column_sets})[0].completions == one.completions);
}

TEST_CASE("Burnside's lemma on small grids") {
  CHECK(count_sudoku({.box = {2, 2}, .up_to = SudokuEquivalence::symmetry}).value() == 2);
  CHECK(count_sudoku({.box = {2, 3}, .up_to = SudokuEquivalence::symmetry}).value() == 49);
  CHECK(count_sudoku({.box = {3, 2}, .up_to = SudokuEquivalence::symmetry}).value() == 49);
}

TEST_CASE("boxes and column sets out of range are refused") {
  using test::contains;
  using test::input_error;
  CHECK(contains(input_error([] { count_sudoku({{4, 4}}); }), "out of reach"));
  CHECK(contains(input_error([] { count_sudoku({{2, 6}}); }), "out of reach"));
  CHECK(contains(input_error([] { count_sudoku({{1, 5}}); }), "Latin square"));
  CHECK(contains(input_error([] { count_sudoku({{2, 5}, SudokuMethod::felgenhauer_jarvis}); }),
                 "paper's search"));
  CHECK(contains(input_error([] { complete_bands({2, 2}, {"12,34/13"}); }), "expected 4 columns"));
  CHECK(contains(input_error([] { complete_bands({2, 2}, {"12,34/13,23"}); }), "column 4 repeats"));
  CHECK(contains(input_error([] { complete_bands({2, 2}, {"12,34/13,25"}); }), "box 1 lacks"));
}

TEST_CASE("the class tables are the published ones", "[shared]") {
  for (const std::size_t classes : {44, 71}) {
    const auto published = shared_pairs("bands" + std::to_string(classes) + ".tsv", 2, 3);
    std::vector<std::string> rows;
    for (const nonet::BandClass& one : reduce_bands({}, classes).classes) {
      rows.push_back(one.weight.str() + " " + (*one.completions / 72).str());
    }
    std::sort(rows.begin(), rows.end());
    CHECK(rows == published);
  }
  std::vector<std::string> rows;
  for (const SymmetryTable::Class& one : sudoku_symmetries().classes) {
    if (one.fixed != 0) rows.push_back(one.size.str() + " " + one.fixed.str());
  }
  std::sort(rows.begin(), rows.end());
  CHECK(rows == shared_pairs("burnside27.tsv", 1, 2));
}

}  // namespace nonet::enumerate
