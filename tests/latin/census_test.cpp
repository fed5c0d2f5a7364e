#include <algorithm>
#include <bit>
#include <map>
#include <numeric>
#include <set>

#include "api/latin/arguments.hpp"
#include "api/latin/conditions.hpp"
#include "api/latin_census.hpp"
#include "api/verify.hpp"
#include "core/arithmetic.hpp"
#include "core/json_field.hpp"
#include "core/random.hpp"
#include "latin/squares/orthogonal_sets.hpp"
#include "tests/support/test.hpp"
#include "verify/latin/squares.hpp"

namespace nonet::census_test {
namespace {

using test::contains;
using test::run_nonet;
using test::run_shell;
using enum LatinStatistic;
using Line = std::vector<int>;
using Values = std::vector<std::int64_t>;

// Brute force, from the definitions.

std::vector<Line> permutations_of(std::size_t order) {
  Line line(order);
  std::iota(line.begin(), line.end(), 1);
  std::vector<Line> all = {line};
  while (std::next_permutation(line.begin(), line.end())) all.push_back(line);
  return all;
}

std::vector<LatinSquare> all_squares(int order, bool reduced) {
  std::vector<LatinSquare> squares;
  list_latin({.order = order, .reduced = reduced}, [&](const LatinSquare& square) {
    squares.push_back(square);
    return true;
  });
  return squares;
}

std::vector<Line> transversals_of(const LatinSquare& square) {
  std::vector<Line> found = permutations_of(square.size());
  std::erase_if(found, [&](const Line& columns) {
    unsigned symbols = 0;
    for (std::size_t row = 0; row < square.size(); ++row) symbols |= 1U << square[row][columns[row] - 1];
    return std::popcount(symbols) < std::ssize(square);
  });
  return found;
}

std::int64_t subsquares_of(const LatinSquare& square, int largest) {
  const unsigned all = (1U << square.size()) - 1;
  std::int64_t count = 0;
  for (unsigned rows = 1; rows <= all; ++rows) {
    const int size = std::popcount(rows);
    for (unsigned columns = 1; columns <= all && size >= 2 && size <= largest; ++columns) {
      if (std::popcount(columns) != size) continue;
      unsigned symbols = 0;
      for (std::size_t row = 0; row < square.size(); ++row) {
        for (std::size_t column = 0; column < square.size(); ++column)
          symbols |= (rows >> row & columns >> column & 1) << square[row][column];
      }
      count += std::popcount(symbols) == size;
    }
  }
  return count;
}

int parity_of(const LatinSquare& square) {
  int sign = 1;
  for (std::size_t line = 0; line < square.size(); ++line) {
    for (std::size_t j = 0; j < square.size(); ++j) {
      for (std::size_t i = 0; i < j; ++i) {
        if ((square[line][i] > square[line][j]) != (square[i][line] > square[j][line])) sign = -sign;
      }
    }
  }
  return sign;
}

std::int64_t mates_of(LatinSquare square) {
  for (Line& row : square) {
    for (int& symbol : row) --symbol;
  }
  return static_cast<std::int64_t>(verify::latin::orthogonal_mates(square, Control()));
}

// Every map of an order, of one kind.
std::vector<LatinMap> maps_of(int order, LatinEquivalence up_to) {
  const std::vector<Line> lines = permutations_of(order);
  std::vector<LatinMap> maps;
  std::array<int, 3> roles = {0, 1, 2};
  do {
    for (const Line& rows : lines) {
      if (up_to == LatinEquivalence::isomorphism) {
        maps.push_back({roles, rows, rows, rows});
        continue;
      }
      for (const Line& columns : lines) {
        for (const Line& symbols : lines) maps.push_back({roles, rows, columns, symbols});
      }
    }
  } while (up_to == LatinEquivalence::main_class && std::next_permutation(roles.begin(), roles.end()));
  return maps;
}

LatinSquare image_under(const LatinMap& map, const LatinSquare& square) {
  LatinSquare image = square;
  for (int row = 0; row < std::ssize(square); ++row) {
    for (int column = 0; column < std::ssize(square); ++column) {
      const std::array<int, 3> entry = {row, column, square[row][column] - 1};
      image[map.rows[entry[map.conjugate[0]]] - 1][map.columns[entry[map.conjugate[1]]] - 1] =
          map.symbols[entry[map.conjugate[2]]];
    }
  }
  return image;
}

std::set<LatinSquare> class_of(const LatinSquare& square, const std::vector<LatinMap>& maps) {
  std::set<LatinSquare> members;
  for (const LatinMap& map : maps) members.insert(image_under(map, square));
  return members;
}

std::int64_t measured(const LatinSquare& square, LatinStatistic statistic) {
  if (statistic == intercalates) return subsquares_of(square, 2);
  if (statistic == subsquares) return subsquares_of(square, static_cast<int>(square.size()) - 1);
  if (statistic == transversals) return std::ssize(transversals_of(square));
  if (statistic == mates) return mates_of(square);
  if (statistic == parity) return parity_of(square);
  const LatinReport report = inspect_latin(square);
  return std::stoll((statistic == autotopisms ? report.autotopisms : report.autoparatopisms).str());
}

std::vector<LatinClass> selected(const LatinOptions& options, const std::vector<std::string>& where = {}) {
  std::vector<LatinClass> classes;
  select_latin(options, parse_conditions(where), [&](const LatinClass& each) {
    classes.push_back(each);
    return true;
  });
  return classes;
}

LatinSquare random_square(int order, std::uint64_t seed) {
  LatinSquare drawn;
  random_latin({.order = order, .seed = seed}, [&](const LatinSquare& square) { drawn = square; });
  return drawn;
}

std::map<Values, Integer> squares_by_values(const LatinCensus& census) {
  std::map<Values, Integer> rows;
  for (const LatinCensus::Row& row : census.rows) rows[row.values] = row.squares;
  return rows;
}

TEST_CASE("a census agrees with measuring every square, under random conditions") {
  const std::vector<LatinStatistic> all = {intercalates, transversals,    mates, subsquares,
                                           autotopisms,  autoparatopisms, parity};
  Random random(17);
  for (int order = 1; order <= 4; ++order) {
    std::vector<std::pair<Values, LatinSquare>> measures;
    for (const LatinSquare& square : all_squares(order, false)) {
      Values values;
      for (const LatinStatistic statistic : all) values.push_back(measured(square, statistic));
      measures.emplace_back(values, inspect_latin(square).main_class_form);
    }
    for (int trial = 0; trial < 30; ++trial) {
      const std::size_t by = random.below(all.size());
      const std::size_t tested = random.below(all.size());
      const std::int64_t bound = measures[random.below(measures.size())].first[tested];
      const std::vector<std::string> signs = {"=", "!=", "<", "<=", ">", ">="};
      const std::size_t sign = random.below(signs.size());
      const std::string condition = to_string(all[tested]) + signs[sign] + std::to_string(bound);
      CAPTURE(order, by, condition);

      std::map<Values, Integer> squares;
      std::map<Values, std::set<LatinSquare>> classes;
      for (const auto& [values, form] : measures) {
        const std::int64_t gap = values[tested] - bound;
        if (!std::array{gap == 0, gap != 0, gap < 0, gap <= 0, 0 < gap, gap >= 0}[sign]) continue;
        squares[{values[by]}] += 1;
        classes[{values[by]}].insert(form);
      }
      const LatinCensus census = latin_census({order, {all[by]}, {LatinCondition::parse(condition)}});
      REQUIRE(squares_by_values(census) == squares);
      for (const LatinCensus::Row& row : census.rows) CHECK(row.main_classes == classes[row.values].size());
      CHECK(verify_count(census.squares).accepted);
      CHECK(census.squares.value() == selected({.order = order}, {condition}).size());
    }
  }
}

// At an even order each reduced square stands for n! (n - 1)! of the same parity.
TEST_CASE("a census of order 6 weighs the parities within each main class") {
  std::map<Values, Integer> squares;
  for (const LatinSquare& square : all_squares(6, true))
    squares[{parity_of(square), subsquares_of(square, 2)}] += factorial(6) * factorial(5);
  CHECK(squares_by_values(latin_census({6, {parity, intercalates}})) == squares);
}

TEST_CASE("single squares of orders 5 to 8 are measured as their definitions say") {
  std::vector<LatinSquare> squares = {orthogonal_squares(8)[0], orthogonal_squares(7)[0]};
  for (const LatinClass& each : selected({.order = 6, .up_to = LatinEquivalence::main_class}))
    squares.push_back(each.square);
  for (int seed = 0; seed < 12; ++seed) squares.push_back(random_square(5 + seed % 4, seed));
  const Control control;
  for (const LatinSquare& square : squares) {
    latin::Measured ours(latin::checked_square(square), control);
    for (const LatinStatistic statistic : {intercalates, transversals, subsquares, parity})
      CHECK(ours.value(statistic) == measured(square, statistic));
    std::vector<Line> listed;
    list_transversals(square, [&](const Line& columns) { listed.push_back(columns); });
    CHECK(listed == transversals_of(square));
  }
}

TEST_CASE("every vector path gives the same classes", "[kernel]") {
  std::set<std::string> lists;
  test::on_each_vector_path([&] {
    Json::Array squares;
    squares.emplace_back(inspect_latin(random_square(8, 1)).main_class_form);
    for (const LatinClass& each : selected({.order = 7, .up_to = LatinEquivalence::main_class}))
      squares.push_back(to_json(each));
    lists.insert(Json(squares).dump());
  });
  CHECK(lists.size() == 1);
}

TEST_CASE("a false census is rejected") {
  const Result census = latin_census({6, {transversals, parity}, parse_conditions({"subsquares>4"})}).squares;
  REQUIRE(verify_count(census).accepted);
  const auto problem_with = [&](const std::function<void(Json::Array&)>& change) {
    Json::Array rows = *census.claim.find("rows")->get_if<Json::Array>();
    change(rows);
    Result changed = census;
    changed.claim.set("rows", rows);
    return verify_count(changed).problem;
  };
  CHECK(contains(problem_with([](Json::Array& rows) { rows.pop_back(); }), "is missing"));
  CHECK(contains(problem_with([](Json::Array& rows) { rows.push_back(rows[0]); }), "given twice"));
  CHECK(contains(problem_with([](Json::Array& rows) { rows[0].set("transversals", 1); }), "has no squares"));
  CHECK(contains(problem_with([](Json::Array& rows) { rows[0].set("squares", "1"); }), "squares, not"));
  CHECK(contains(problem_with([](Json::Array& rows) { rows[0].set("main_classes", 99); }), "not 99"));
  Result changed = census;
  changed.terms[0].count += 1;
  CHECK(contains(verify_count(changed).problem, "its count is"));
  changed.terms.erase(changed.terms.begin());
  CHECK_FALSE(verify_count(changed).accepted);
}

TEST_CASE("a census is sharded, merged and resumed") {
  const std::string census = "latin census 6 --by mates,parity --where 'transversals>0'";
  const std::string folder = test::scratch_path("census");
  const std::string sharded = census + " --work " + folder + " --shard ";
  for (const char* shard : {"0/2", "1/2"}) CHECK(run_nonet(sharded + shard).status == 0);
  CHECK(run_nonet("merge " + folder).out == run_nonet(census).out);
  CHECK(run_nonet(census + " --plan --plan-seconds 0.01").status == 0);
  CHECK(contains(run_shell("$nonet " + census + " --certificate - | $nonet verify").out, "verified in full"));
  CHECK(run_nonet("merge " + test::sample_path("latin-census-1.journal")).out ==
        run_nonet("latin census 4 --by transversals,parity").out);
}

TEST_CASE("listed classes part the squares, with their sizes and their matching parts") {
  using enum LatinEquivalence;
  for (const auto& [order, up_to] : {std::pair{1, isomorphism},
                                     {2, isomorphism},
                                     {3, isomorphism},
                                     {4, isomorphism},
                                     {3, isotopy},
                                     {4, isotopy},
                                     {3, main_class}}) {
    const std::vector<LatinMap> maps = maps_of(order, up_to);
    for (const int wanted : {0, 1, -1}) {
      CAPTURE(order, to_string(up_to), wanted);
      const auto is_unwanted = [&](const LatinSquare& square) { return parity_of(square) == -wanted; };
      std::vector<std::string> where;
      if (wanted != 0) where = {"parity=" + std::to_string(wanted)};
      std::vector<LatinSquare> covered;
      for (const LatinClass& each : selected({.order = order, .up_to = up_to}, where)) {
        std::set<LatinSquare> members = class_of(each.square, maps);
        CHECK(each.size == members.size());
        std::erase_if(members, is_unwanted);
        CHECK((each.matching == members.size() && members.contains(each.square)));
        covered.insert(covered.end(), members.begin(), members.end());
      }
      std::sort(covered.begin(), covered.end());
      std::vector<LatinSquare> expected = all_squares(order, false);
      std::erase_if(expected, is_unwanted);
      CHECK(covered == expected);
    }
  }
}

TEST_CASE("at order 6 the odd parts of the classes add up to the odd squares") {
  const Integer odd = latin_census({6, {}, parse_conditions({"parity=odd"})}).squares.value();
  for (const LatinEquivalence up_to : {LatinEquivalence::isotopy, LatinEquivalence::main_class}) {
    Integer matching;
    for (const LatinClass& each : selected({.order = 6, .up_to = up_to}, {"parity=odd"})) {
      CHECK(parity_of(each.square) == -1);
      matching += each.matching;
    }
    CHECK(matching == odd);
  }
}

TEST_CASE("listed loops part the reduced squares") {
  for (int order = 1; order <= 6; ++order) {
    std::vector<LatinMap> maps = maps_of(order, LatinEquivalence::isomorphism);
    std::erase_if(maps, [](const LatinMap& map) { return map.rows[0] != 1; });
    std::vector<LatinSquare> covered;
    for (const LatinClass& each :
         selected({.order = order, .reduced = true, .up_to = LatinEquivalence::isomorphism})) {
      const std::set<LatinSquare> members = class_of(each.square, maps);
      CHECK(each.size == members.size());
      covered.insert(covered.end(), members.begin(), members.end());
    }
    std::sort(covered.begin(), covered.end());
    CHECK(covered == all_squares(order, true));
  }
}

TEST_CASE("a map is found exactly if trying every map finds one") {
  using enum LatinEquivalence;
  const std::vector<LatinSquare> squares = all_squares(4, false);
  for (const LatinEquivalence up_to : {isomorphism, isotopy, main_class}) {
    const std::vector<LatinMap> maps = maps_of(4, up_to);
    for (const std::size_t first : {0, 100, 333}) {
      const std::set<LatinSquare> members = class_of(squares[first], maps);
      for (const LatinSquare& second : squares) {
        const std::optional<LatinMap> map = latin_map(squares[first], second, up_to);
        REQUIRE(map.has_value() == members.contains(second));
        REQUIRE((!map || image_under(*map, squares[first]) == second));
      }
    }
  }
  CHECK_FALSE(latin_map(squares[0], {{1}}));
}

TEST_CASE("a map is found through any disguise, and is of the kind asked for") {
  Random random(5);
  std::vector<LatinSquare> squares = {orthogonal_squares(32)[0], orthogonal_squares(27)[4]};
  for (const int order : {1, 2, 6, 9, 40}) squares.push_back(random_square(order, order));
  for (const LatinSquare& square : squares) {
    CAPTURE(square.size());
    const auto any_line = [&] {
      Line line = square[0];
      random.shuffle(line);
      return line;
    };
    const Line all = any_line();
    const auto isomorphism =
        latin_map(square, image_under({{0, 1, 2}, all, all, all}, square), LatinEquivalence::isomorphism);
    CHECK((isomorphism && isomorphism->rows == isomorphism->columns &&
           isomorphism->rows == isomorphism->symbols));
    const auto isotopy = latin_map(square, image_under({{0, 1, 2}, any_line(), any_line(), all}, square));
    CHECK((isotopy && isotopy->conjugate == LatinMap().conjugate));

    const LatinSquare turned = image_under({{1, 2, 0}, any_line(), any_line(), all}, square);
    const auto paratopy = latin_map(square, turned, LatinEquivalence::main_class);
    CHECK((paratopy && image_under(*paratopy, square) == turned));
    if (square.size() == 40) CHECK_FALSE(latin_map(square, turned));
  }
  CHECK(to_text(LatinMap{{0, 1, 2}, {2, 3, 1}, {1, 2, 3}, {1, 3, 2}}) == "rows (1 2 3) symbols (2 3)");
}

TEST_CASE("mates are counted as by filling them cell by cell") {
  std::vector<LatinSquare> squares = {orthogonal_squares(7)[0]};
  for (int order = 1; order <= 6; ++order) {
    for (const LatinClass& each : selected({.order = order, .up_to = LatinEquivalence::main_class}))
      squares.push_back(each.square);
  }
  for (const LatinSquare& square : squares) {
    Result count = count_mates(square);
    CHECK(count.value() == mates_of(square));
    CHECK(verify_count(count).accepted);
    count.terms[0].count += 1;
    CHECK(contains(verify_count(count).problem, "mates, not"));
  }
}

TEST_CASE("the squares of a complete set are Latin and mutually orthogonal") {
  for (const int order : {2, 3, 4, 5, 8, 9, 16, 25}) {
    const std::vector<LatinSquare> set = orthogonal_squares(order);
    REQUIRE(std::ssize(set) == order - 1);
    for (std::size_t a = 0; a < set.size(); ++a) {
      CHECK(latin::public_square(latin::checked_square(set[a])) == set[a]);
      for (std::size_t b = 0; b < a; ++b) {
        std::set<std::pair<int, int>> pairs;
        for (int cell = 0; cell < order * order; ++cell)
          pairs.emplace(set[a][cell / order][cell % order], set[b][cell / order][cell % order]);
        REQUIRE(std::ssize(pairs) == order * order);
      }
    }
  }
  CHECK_FALSE(latin::are_mutually_orthogonal({latin::cyclic_square(3), latin::cyclic_square(3)}, Control()));
}

TEST_CASE("the commands on censuses and single squares print what their pages say") {
  const Json json = run_nonet("latin census 4 --by intercalates --by parity --json").json();
  const JsonField row = JsonField(json, "the census")["rows"].items().at(1);
  CHECK(row.json().dump() == R"({"intercalates":12,"parity":1,"main_classes":1,"squares":"144"})");
  CHECK(run_nonet("latin list 2 --up-to isotopy --json").out ==
        "{\"square\":[[1,2],[2,1]],\"size\":\"2\"}\n");
  CHECK(
      contains(run_nonet("latin list 3 --up-to isotopy --where parity=odd --json").out, R"("matching":"6")"));
  CHECK(run_nonet("latin transversals --list", "123.231.312").out == "1 2 3\n2 3 1\n3 1 2\n");
  CHECK(run_nonet("latin transversals --list --json", "123.231.312").out ==
        "{\"transversals\":[[1,2,3],[2,3,1],[3,1,2]]}\n");
  CHECK(run_nonet("latin transversals --list --json", "12.21").out == "{\"transversals\":[]}\n");
  CHECK(run_shell("$nonet latin mols 4 | $nonet latin mate --count").out == "2\n2\n2\n");
  CHECK(run_nonet("latin equivalent 12.21 -", "ab\nba\n").out == "equivalent\tidentity\n");
  CHECK(run_nonet("latin equivalent 12.21 123.231.312").out == "different\n");
  CHECK(contains(run_nonet("equivalent --board latin:3 123231312 132321213").err, "nonet latin equivalent"));
  CHECK(run_nonet("equivalent 12.............. 1.......2.......").err.empty());
}

TEST_CASE("mistakes in these commands exit with status 2 and the cause") {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"latin census 5", "needs --by"},
      {"latin census 5 --by transversal", "did you mean 'transversals'"},
      {"latin census 5 --by mates,mates", "named twice"},
      {"latin census 5 --where transversals", "need the quotes"},
      {"latin census 5 --where 'mates=>1'", "comparison"},
      {"latin census 5 --where '0<mates<9'", "once for each"},
      {"latin census 5 --where mates=many", "'many'"},
      {"latin census 5 --where parity=0", "1 or -1"},
      {"latin list 5 --up-to isotopy --reduced", "--reduced"},
      {"latin mols 3 | $nonet latin equivalent - 12.21", "2 squares, 1 needed"},
      {"latin equivalent 12.12 12.21", "not a Latin square"},
      {"latin equivalent - -", "only one"},
      {"latin mols 3 | $nonet latin mate --plan", "add --count"},
      {"latin mols 3 | $nonet latin transversals --list --factors", "leave out --list"},
      {"latin mols 6", "5 and 7"},
      {"latin mols 1", "the least order is 2"},
  };
  for (const auto& entry : cases) {
    const test::Run run = run_shell("$nonet " + entry.first);
    CAPTURE(entry.first, run.err);
    CHECK((run.status == 2 && run.out.empty() && contains(run.err, entry.second)));
  }
}

}  // namespace
}  // namespace nonet::census_test
