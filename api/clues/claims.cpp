#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "api/clues.hpp"
#include "api/equivalence.hpp"
#include "api/listing.hpp"
#include "api/reproduce/claim.hpp"
#include "core/text.hpp"
#include "verify/puzzles/four_by_four.hpp"
#include "verify/sudoku/class_list.hpp"

namespace nonet::catalogue {
namespace {

constexpr const char* grid_of_many_17s =
    "123456789456789123798231564234675918815943276967812435379164852582397641641528397";

constexpr const char* by_tree = "a tree of hitting sets";

// "0, 0, 0, 0, 25728, ...", up to the full grid.
std::string sequence_by_clues(const Result& count, int cells) {
  std::map<int, Integer> counts = breakdown_of(count);
  std::vector<std::string> terms;
  for (int size = 0; size <= cells; ++size) terms.push_back(counts[size].str());
  return join(terms, ", ");
}

std::size_t minimal_4x4_classes(const Control& control) {
  const Board board = Board::plain({2, 2});
  const Equivalence equivalence;
  std::set<Grid> forms;
  const auto add_puzzles = [&](const ListedFilling& least) {
    const ClueSearch search{board, {Grid(least.grid.begin(), least.grid.end())}, board.cell_count()};
    for_each_found(find_clues(search, control), [&](const FoundPuzzle& one) {
      forms.insert(equivalence.canonical_form({board, from_line(board, one.puzzle)}, control).puzzle.grid);
    });
  };
  list_fillings({.board = board, .up_to = UpTo::symmetry}, {}, add_puzzles, control);
  return forms.size();
}

void add_four_by_four(std::vector<Claim>& claims) {
  using verify::puzzles::FourByFour;
  const Shared<FourByFour> recount(verify::puzzles::recount_four_by_four);
  const auto add = [&](const std::string& id, const std::string& statement, const char* method,
                       const std::function<Integer(const Control&)>& compute,
                       const std::function<std::uint64_t(const FourByFour&)>& read) {
    claims.push_back({"puzzles-4x4-" + id, Tier::quick, statement, [=](const Control& control) {
                        return compared(compute(control).str(), method,
                                        std::to_string(read(recount.get(control))),
                                        "every way to place clues");
                      }});
  };
  const char* const by_map = "a map of every set of cells";
  const auto number_of = [](bool minimal, std::optional<int> size = {}) {
    return [=](const Control& control) { return count_puzzles({{2, 2}, minimal, size}, control).value(); };
  };
  add(
      "fewest-clues", "Fewest clues of a 4x4 puzzle with one solution", by_map,
      [](const Control& control) { return breakdown_of(count_puzzles({{2, 2}}, control)).begin()->first; },
      [](const FourByFour& all) {
        const auto is_some = [](std::uint64_t count) { return count > 0; };
        return std::find_if(all.minimal.begin(), all.minimal.end(), is_some) - all.minimal.begin();
      });
  add("unique", "4x4 puzzles with one solution", by_map, number_of(false), &FourByFour::unique);
  claims.push_back(
      {"puzzles-4x4-by-clues", Tier::quick, "Those with 0, 1, ... 16 clues", [](const Control& control) {
         const Result count = count_puzzles({{2, 2}}, control);
         return judged(sequence_by_clues(count, 16), count.method, verify_count(count, {}, control), by_tree);
       }});
  add("minimal", "Minimal 4x4 puzzles", by_map, number_of(true), [](const FourByFour& all) {
    return std::accumulate(all.minimal.begin(), all.minimal.end(), std::uint64_t{0});
  });
  for (int size = 4; size <= 6; ++size) {
    add(fmt::format("minimal-{}-clues", size), fmt::format("Minimal 4x4 puzzles with {} clues", size), by_map,
        number_of(true, size), [size](const FourByFour& all) { return all.minimal[size]; });
  }
  add("minimal-classes", "Essentially different minimal 4x4 puzzles", "hitting sets, and least forms",
      minimal_4x4_classes, &FourByFour::minimal_classes);
}

void add_six_by_six(std::vector<Claim>& claims) {
  for (const bool minimal : {false, true}) {
    claims.push_back({minimal ? "puzzles-6x6-minimal" : "puzzles-6x6-unique", Tier::long_running,
                      minimal ? "Minimal 6x6 puzzles" : "6x6 puzzles with one solution",
                      [minimal](const Control& control) {
                        return verified(count_puzzles({{2, 3}, minimal}, control), by_tree, control);
                      }});
  }
}

// "548449 with 2, 7336 with 3, ..."
std::string by_automorphisms(const Result& count) {
  std::vector<std::string> parts;
  for (const auto& [automorphisms, classes] : breakdown_of(count))
    parts.push_back(fmt::format("{} with {}", classes.str(), automorphisms));
  return join(parts, ", ");
}

Finding empty_bands(const Control& control) {
  std::vector<std::string> empty;
  for (int band = 1; band <= 416; ++band) {
    bool has_grid = false;
    list_fillings(
        {.up_to = UpTo::symmetry}, {.limit = 1, .band = band}, [&](const ListedFilling&) { has_grid = true; },
        control);
    if (!has_grid) empty.push_back(std::to_string(band));
  }
  return {join(empty, ", "), "orderly generation"};
}

void add_catalogue(std::vector<Claim>& claims, std::uint64_t seed) {
  for (const int band : {1, 6}) {
    claims.push_back({fmt::format("puzzles-catalogue-band-{}", band),
                      band == 1 ? Tier::standard : Tier::long_running,
                      fmt::format("Essentially different 9x9 grids that begin with band {}", band),
                      [band](const Control& control) {
                        const Result count = count_catalogue({.band = band}, control);
                        return Finding{count.value().str(), count.method};
                      }});
  }
  claims.push_back(
      {"puzzles-catalogue-empty-bands", Tier::standard, "The bands that begin none", empty_bands});

  const Shared<std::pair<Result, Verdict>> symmetric([seed](const Control& control) {
    const Result count = count_catalogue({.symmetric = true}, control);
    return std::pair(count, verify_count(count, {.sample = 100, .seed = seed}, control));
  });
  const auto add = [&](const char* id, const char* statement, std::string (*figure)(const Result&)) {
    claims.push_back({id, Tier::standard, statement, [=](const Control& control) {
                        const auto& [count, verdict] = symmetric.get(control);
                        return judged(figure(count), count.method, verdict,
                                      "all fixed grids, and least forms");
                      }});
  };
  add("puzzles-catalogue-symmetric", "Essentially different 9x9 grids that have a symmetry",
      [](const Result& count) { return count.value().str(); });
  add("puzzles-catalogue-automorphisms", "Those by their number of automorphisms", by_automorphisms);

  claims.push_back({"puzzles-catalogue", Tier::long_running, "Essentially different 9x9 grids, each one made",
                    [](const Control& control) {
                      return verified(count_catalogue({}, control), "all grids, and Burnside's lemma",
                                      control);
                    },
                    2 * 3600});
}

Finding fewest_on_6x6(const Control& control) {
  const Box box{2, 3};
  ClueSearch search{.board = Board::plain(box)};
  verify::sudoku::ClassListCheck classes(box, SIZE_MAX, 0);
  const auto add = [&](const ListedFilling& filling) {
    classes.add(filling.grid, filling.of_class->automorphisms, filling.of_class->size);
    search.grids.emplace_back(filling.grid.begin(), filling.grid.end());
  };
  list_fillings({.board = search.board, .up_to = UpTo::symmetry}, {}, add, control);

  const Result found = find_clues(search, control);
  int fewest = search.board.cell_count();
  for_each_found(found, [&](const FoundPuzzle& one) { fewest = std::min(fewest, one.clues); });
  Finding finding = judged(std::to_string(fewest), "hitting sets, in each class of grids",
                           verify_count(found, {}, control), "the classes, exact cover and a plain search");
  if (finding.problem.empty()) finding.problem = classes.problem(control);
  return finding;
}

}  // namespace

void add_clue_claims(std::vector<Claim>& claims, std::uint64_t seed) {
  add_four_by_four(claims);
  add_six_by_six(claims);
  add_catalogue(claims, seed);
  claims.push_back(
      {"puzzles-6x6-fewest-clues", Tier::standard, "Fewest clues for one solution on 6x6", fewest_on_6x6});
  claims.push_back({"puzzles-17-clues-in-one-grid", Tier::standard,
                    "Puzzles of at most 17 clues in the grid 123456789 456789123 798231564 234675918 ...",
                    [seed](const Control& control) {
                      const ClueSearch search{.grids = {from_line(Board(), grid_of_many_17s)}, .at_most = 17};
                      return verified(find_clues(search, control), "exact cover, and parts of a plain search",
                                      control, {.sample = 4, .seed = seed});
                    }});
}

}  // namespace nonet::catalogue
