#include "api/verify.hpp"

#include <algorithm>

#include "api/magic.hpp"
#include "api/reproduce.hpp"
#include "core/json_field.hpp"
#include "magic/quadrants/count.hpp"
#include "magic/quadrants/profiles.hpp"
#include "tests/support/test.hpp"

namespace nonet {
namespace {

using test::contains;
using test::run_nonet;

// Why the count is rejected after a change. Its value follows its terms, so the sum never gives it away.
std::string problem_after(Result count, const std::function<void(Result&)>& change) {
  change(count);
  Json::Array terms;
  for (const Term& term : count.terms)
    terms.emplace_back(Json::Object{{"class", term.label}, {"weight", term.weight}, {"count", term.count}});
  return verify_document(Json::Object{{"format", "nonet-certificate/1"},
                                      {"kind", "count"},
                                      {"claim", count.claim},
                                      {"value", count.lower_bound()},
                                      {"factor", count.factor.str()},
                                      {"terms", terms}})
      .problem;
}

void drop_largest(Result& count) {
  count.terms.erase(std::max_element(count.terms.begin(), count.terms.end(),
                                     [](const Term& a, const Term& b) { return a.count < b.count; }));
}

std::vector<Result> one_of_each_kind() {
  return {count_magic_sudoku({.box = {2, 3}}),
          count_magic_sudoku({.box = {2, 3}, .up_to_symmetry = true}),
          count_magic_sudoku({.box = {2, 4}, .diagonals = true}),
          count_magic_sudoku({.box = {2, 3}, .diagonals = true, .up_to_symmetry = true}),
          count_diagonal_latin(7),
          count_diagonal_latin(7, {.up_to_symmetry = true}),
          count_modular_magic_sudoku(),
          count_modular_magic_sudoku({.up_to_symmetry = true}),
          count_magic_squares(4)};
}

TEST_CASE("every count of a small size is verified in full") {
  std::vector<Result> counts = one_of_each_kind();
  for (int order = 1; order <= 6; ++order) {
    counts.push_back(count_diagonal_latin(order, {.reduced = true}));
    counts.push_back(count_diagonal_latin(order, {.up_to_symmetry = true}));
    counts.push_back(sample_diagonal_latin(order + 2, 5));
    if (order <= 3) counts.push_back(count_magic_squares(order));
  }
  counts.push_back(count_semi_magic_sudoku());
  for (const Result& count : counts) {
    const Verdict verdict = verify_count(count);
    CAPTURE(count.claim.dump(), verdict.problem);
    CHECK((verdict.accepted && !verdict.sampled));
  }
}

TEST_CASE("the search for disjoint sets of cells agrees with the counter on every vector path", "[kernel]") {
  const Result sample = sample_diagonal_latin(8, 3, 1);
  test::on_each_vector_path([&] { CHECK(verify_count(sample).accepted); });
}

TEST_CASE("a certificate is rejected after any change") {
  for (const Result& count : one_of_each_kind()) {
    CAPTURE(count.claim.dump());
    CHECK(!problem_after(count, drop_largest).empty());
    CHECK(!problem_after(count, [](Result& r) { r.terms.push_back(r.terms[0]); }).empty());
    CHECK(contains(problem_after(count, [](Result& r) { r.terms[0].count += 1; }), "its count is"));
    CHECK(contains(problem_after(count, [](Result& r) { r.terms[0].weight += 1; }), "its weight is"));
    CHECK(contains(problem_after(count, [](Result& r) { r.factor = {7}; }), "the factor is"));
    CHECK(
        contains(test::input_error([&] { problem_after(count, [](Result& r) { r.terms[0].label = "1x"; }); }),
                 "term 1"));
    CHECK(
        contains(test::input_error([&] { problem_after(count, [](Result& r) { r.claim.set("rows", 2); }); }),
                 "claim.rows"));
  }
}

TEST_CASE("a wrong count of 9x9 Sudoku X is rejected") {
  const Result grids = count_magic_sudoku({});
  CHECK(contains(problem_after(grids, [](Result& r) { r.terms[3].count += 1; }), "term 4"));
  // The first class has symmetric grids, which Burnside's lemma adds to its count.
  const auto as_orbits = [](Result& r) {
    r.claim.set("up_to", "symmetry");
    r.factor = {1, 96};
  };
  CHECK(contains(problem_after(grids, as_orbits), "its count is"));
}

TEST_CASE("another cut has other corners, and finds any one wrong term") {
  for (int order = 5; order <= 9; ++order) {
    for (const auto& orbit : magic::classify_diagonals(magic::x_board({1, order})).classes) {
      const unsigned differing = magic::classify_profiles(orbit).cut.first_lines ^
                                 magic::classify_profiles(orbit, magic::CutChoice::another).cut.first_lines;
      CHECK((differing != 0 && differing != (1U << order) - 1));
    }
  }
  for (int order = 5; order <= 8; ++order) {
    CAPTURE(order);
    const Result count = count_diagonal_latin(order);
    CHECK(magic::disagreement_with_another_cut(order, count, Control()).empty());
    for (const std::size_t term : {std::size_t{0}, count.terms.size() / 2, count.terms.size() - 1}) {
      Result wrong = count;
      wrong.terms[term].count += 1;
      CHECK(contains(magic::disagreement_with_another_cut(order, wrong, Control()),
                     "the diagonal " + wrong.terms[term].label.substr(0, order)));
    }
  }
}

TEST_CASE("terms by profile must cover every square once") {
  const Result count = count_diagonal_latin(7);
  CHECK(contains(problem_after(count, drop_largest), "a class is missing"));
  const auto drop_last_diagonal = [](Result& r) {
    const std::string diagonal = r.terms.back().label.substr(0, 7);
    std::erase_if(r.terms, [&](const Term& term) { return term.label.starts_with(diagonal); });
  };
  CHECK(contains(problem_after(count, drop_last_diagonal), "of the 80 fillings"));
  const auto with_field = [&](std::size_t at, const std::string& text) {
    return problem_after(count, [&](Result& r) { r.terms[1].label.replace(at, 7, text); });
  };
  CHECK(contains(with_field(0, "1234567"), "a house repeats"));
  CHECK(contains(with_field(8, "1111000"), "its lines are not those of term 1"));
  CHECK(contains(with_field(16, "1111111"), "does not fill its corner"));
  CHECK(contains(with_field(16, count.terms[0].label.substr(16)), "an earlier term has its profile"));
}

TEST_CASE("a sample of diagonal terms is checked, and does not pass for the count") {
  const Result sample = sample_diagonal_latin(8, 5, 1);
  CHECK(contains(problem_after(sample, [](Result& r) { r.terms[4].count += 1; }), "its count is"));
  CHECK(contains(problem_after(sample, [](Result& r) { r.terms[4].weight += 1; }), "its weight is"));
  const auto as_whole = [](Result& r) { r.claim.set("count", "diagonal-latin").set("reduced", true); };
  CHECK(contains(problem_after(sample, as_whole), "of the 4752 fillings"));
}

TEST_CASE("stored certificates of diagonals are still accepted") {
  for (const std::string kind : {"sudoku", "diagonal-latin", "diagonal-latin-terms", "modular", "squares"}) {
    CAPTURE(kind);
    CHECK(verify_file(test::sample_path("magic-" + kind + "-1.json")).accepted);
  }
}

TEST_CASE("the article's 4752 is reported as corrected") {
  ReproduceOptions options;
  options.selection = {"magic-grids", "magic-diagonals", "diagonal-latin-reduced-7"};
  const Reproduction reproduction = reproduce(options);
  REQUIRE(reproduction.claims.size() == 3);
  CHECK(reproduction.claims[0].status == ClaimStatus::corrected);
  CHECK(reproduction.claims[0].coverage == Coverage::full);
  CHECK(reproduction.claims[1].status == ClaimStatus::agrees);
  CHECK(reproduction.claims[2].status == ClaimStatus::agrees);
}

TEST_CASE("the commands print bare answers, tables and examples") {
  const test::Run diagonals = run_nonet("count magic-sudoku --diagonals");
  CHECK(diagonals.out == "4752\n");
  CHECK(contains(diagonals.err, "diagonals, not grids"));
  CHECK(run_nonet("count diagonal-latin 7 --reduced").out == "171200\n");
  const test::Run csv = run_nonet("magic diagonals --box 2x2 --to csv --lang es");
  CHECK(csv.out.starts_with("diagonal,class,class_size,completions"));
  CHECK(contains(csv.err, "48, en total"));
  const std::string examples = run_nonet("magic random --seed 1").out;
  for (const char* kind : {"semi-magic-sudoku", "modular-magic-sudoku", "diagonal-latin", "magic-squares"})
    CHECK(contains(examples, kind));
  const std::string certificate = test::scratch_path("terms.json");
  CHECK(
      contains(run_nonet("magic sample 8 --seed 1 --certificate " + certificate).out, "terms are verified"));
  CHECK(run_nonet("verify " + certificate).status == 0);
}

TEST_CASE("shards of a count merge into its value") {
  const std::string first = test::scratch_path("first.journal");
  const std::string second = test::scratch_path("second.journal");
  CHECK(run_nonet("count diagonal-latin 8 --reduced --shard 0/2 --journal " + first).out.empty());
  CHECK(run_nonet("count diagonal-latin 8 --reduced --shard 1/2 --journal " + second).out.empty());
  CHECK(run_nonet("merge " + first + " " + second).out == "7447587840\n");
}

TEST_CASE("bad arguments exit with status 2 and the cause") {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"count diagonal-latin 0", "at least 1"},
      {"count diagonal-latin -3", "at least 1"},
      {"count diagonal-latin 10", "out of reach"},
      {"count diagonal-latin 99999999999999999999", "out of reach"},
      {"count diagonal-latin 10 --up-to symmetry", "out of reach"},
      {"count diagonal-latin 5 --reduced --up-to symmetry", "does not go with"},
      {"count magic-sudoku --box 3x4", "out of reach"},
      {"count magic-squares 6", "out of reach"},
      {"magic sample 10", "out of reach"},
      {"magic sample 8 -n 0", "--number"},
      {"magic random magic-squares 2", "no magic square of order 2"},
      {"magic random diagonal-latin 3", "no diagonal Latin square of order 3"},
      {"magic random semi-magic-sudoku 4", "takes no order"},
  };
  for (const auto& entry : cases) {
    const test::Run run = run_nonet(entry.first);
    CAPTURE(entry.first, run.err);
    CHECK((run.status == 2 && run.out.empty() && contains(run.err, entry.second)));
  }
}

}  // namespace
}  // namespace nonet
