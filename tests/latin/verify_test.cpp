#include "api/verify.hpp"

#include <cstdio>
#include <utility>

#include "api/latin.hpp"
#include "api/reproduce.hpp"
#include "core/text.hpp"
#include "latin/counting/regular_graphs.hpp"
#include "tests/support/test.hpp"
#include "verify/certificate.hpp"
#include "verify/latin/sign_sums.hpp"

namespace nonet {
namespace {

using test::contains;

// Why the count is rejected after a change. Its value follows its terms, so the sum never gives it away.
std::string problem_after(Result count, const std::function<void(Result&)>& change) {
  change(count);
  return verify_count(count).problem;
}

Result graphs(bool sides_fixed) {
  Result count = latin::count_regular_graphs(7, 3, sides_fixed, Control());
  // Stored, so that the tests can change them.
  std::exchange(count.generated, {}).for_each([&](const Term& term) { count.terms.push_back(term); });
  count.claim = Json::Object{
      {"count", "regular-bipartite-graphs"}, {"order", 7}, {"degree", 3}, {"sides_fixed", sides_fixed}};
  return count;
}

Result classes(int order, LatinEquivalence up_to) { return count_latin({.order = order, .up_to = up_to}); }

TEST_CASE("every count of a small order is verified in full") {
  std::vector<Result> counts = {graphs(false), graphs(true)};
  for (int order = 1; order <= 8; ++order) {
    for (int rows = 1; rows <= order; ++rows) {
      for (const bool reduced : {false, true}) counts.push_back(count_latin({order, rows, reduced}));
    }
    random_latin({.order = order},
                 [&](const LatinSquare& square) { counts.push_back(count_transversals(square)); });
    if (order <= 7) counts.push_back(classes(order, LatinEquivalence::isotopy));
    if (order <= 7) counts.push_back(classes(order, LatinEquivalence::main_class));
    if (order <= 6) counts.push_back(euler_officers(order).pairs);
  }
  for (const Result& count : counts) {
    const Verdict verdict = verify_count(count);
    CAPTURE(count.claim.dump(), verdict.problem);
    CHECK((verdict.accepted && !verdict.sampled));
  }
}

TEST_CASE("the search for disjoint permutations agrees with the counter on every vector path", "[kernel]") {
  const Result count = count_latin({.order = 8});
  test::on_each_vector_path([&] { CHECK(verify_count(count).accepted); });
}

TEST_CASE("a sample says that it is one, and still checks every class") {
  Result count = count_latin({.order = 8});
  const Verdict verdict = verify_count(count, {.sample = 3});
  CHECK((verdict.accepted && verdict.sampled));
  count.terms.pop_back();
  CHECK(contains(verify_count(count, {.sample = 3}).problem, "a class is missing"));
}

TEST_CASE("very many generated terms go to a file beside the certificate, or down a stream") {
  constexpr int terms = 100'001;
  Result count;
  count.generated = {terms, 2 * terms, [](const std::function<void(const Term&)>& visit) {
                       for (int i = 0; i < terms; ++i) visit({std::to_string(i), 1, 2});
                     }};
  const std::string path = test::scratch_path("many.json");
  const std::string streamed = test::scratch_path("many-streamed.json");
  write_certificate(count, path);
  std::FILE* const stream = std::fopen(streamed.c_str(), "w");
  REQUIRE(stream != nullptr);
  write_certificate(count, "/dev/fd/" + std::to_string(fileno(stream)));
  std::fclose(stream);
  for (const std::string& each : {path, streamed}) {
    const verify::Certificate certificate = verify::Certificate::read(each);
    CHECK(certificate.root().has("terms_file") == (each == path));
    CHECK(certificate.value() == 2 * terms);
    const std::vector<Term> read = certificate.terms();
    REQUIRE(read.size() == terms);
    CHECK(read.back().label == "100000");
  }
}

TEST_CASE("the sum over signs gives the numbers of rectangles") {
  const auto agree = [](int order, int rows) {
    CAPTURE(order, rows);
    CHECK(verify::latin::rectangles_by_signs(order, rows, Control()) == count_latin({order, rows}).value());
  };
  for (int order = 1; order <= 8; ++order)
    for (int rows = 1; rows <= std::min(order, verify::latin::max_rows_by_signs); ++rows) agree(order, rows);
  agree(11, 3);
  // The reduced count of McKay and Wanless 2005, times 11! 10! / 5!.
  CHECK(verify::latin::rectangles_by_signs(11, 6, Control()) ==
        *Integer::parse("96299552373292505158778880") * 39916800 * 30240);
}

Integer first_factor(const Term& term) { return Integer::parse(words(term.label).at(1)).value_or(0); }

void double_first_factor(Term& term) {
  term.label = words(term.label)[0] + " " + (2 * first_factor(term)).str();
}

// A certificate need not have the factors.
Result without_factors(Result count) {
  for (Term& term : count.terms) term.label = words(term.label)[0];
  return count;
}

std::string checks_of(const Result& count) {
  const Verdict verdict = verify_count(count, {.sample = 1});
  CHECK((verdict.accepted && verdict.sampled));
  return join(verdict.checked, "\n");
}

TEST_CASE("one wrong term outside the sample is rejected") {
  for (const Result& count : {count_latin({.order = 8}), count_latin({.order = 9, .rows = 8})}) {
    const auto problem_in = [&](std::size_t term, void (*change)(Term&), bool keep_factors) {
      Result wrong = count;
      change(wrong.terms[term]);
      return verify_count(keep_factors ? wrong : without_factors(wrong), {.sample = 1}).problem;
    };
    const auto raise_second = [](Term& term) { term.count += first_factor(term); };
    const auto raise_first = [](Term& term) {
      double_first_factor(term);
      term.count *= 2;
    };
    // Without the factors only the sample is left, and it misses this term.
    REQUIRE(problem_in(5, raise_second, false).empty());
    CHECK(contains(problem_in(5, raise_second, true), "weight x second factor adds up to"));
    CHECK(contains(problem_in(5, raise_first, true), "weight x first factor adds up to"));
    CHECK(contains(problem_in(5, [](Term& term) { term.count += 1; }, true), "not a positive factor"));
  }
  Result few_rows = without_factors(count_latin({.order = 8, .rows = 6}));
  few_rows.terms[5].count += 1;
  CHECK(contains(verify_count(few_rows, {.sample = 1}).problem, "weight x count adds up to"));
}

TEST_CASE("a verdict names only the sums over signs that were made") {
  const Result squares = count_latin({.order = 8});
  CHECK(contains(checks_of(squares), "every term's first factor, against accidents but not forgery"));
  CHECK(contains(checks_of(squares), "every term's second factor, against accidents but not forgery"));
  CHECK(!contains(checks_of(without_factors(squares)), "every term"));
  const std::string rectangles = checks_of(count_latin({.order = 8, .rows = 6}));
  CHECK((contains(rectangles, "every term's count") && !contains(rectangles, "second factor")));
  const Verdict stored = verify_file(test::sample_path("latin-rectangles-1.json"), {.sample = 1});
  CHECK((stored.accepted && !contains(join(stored.checked, "\n"), "first factor")));
}

TEST_CASE("a recorded factor is checked, and belongs in every class or none") {
  const Result count = count_latin({.order = 6});
  CHECK(contains(problem_after(count, [](Result& r) { double_first_factor(r.terms[2]); }),
                 "the first factor of its count is"));
  const auto error_with = [](Result changed, const std::string& ending) {
    changed.terms[2].label = words(changed.terms[2].label)[0] + ending;
    return test::input_error([&] { verify_count(changed); });
  };
  CHECK(contains(error_with(count, ""), "or none does"));
  CHECK(contains(error_with(count, " x"), "term 3"));
  CHECK(contains(error_with(graphs(true), " 1"), "in hexadecimal"));
}

TEST_CASE("a list of classes is rejected after any change") {
  for (const Result& count :
       {count_latin({.order = 7}), count_latin({.order = 8, .rows = 6}), graphs(true), graphs(false),
        classes(6, LatinEquivalence::isotopy), classes(6, LatinEquivalence::main_class),
        euler_officers(5).pairs, euler_officers(6).pairs}) {
    CAPTURE(count.claim.dump());
    CHECK(contains(problem_after(count, [](Result& r) { r.terms.pop_back(); }), "a class is missing"));
    CHECK(contains(problem_after(count, [](Result& r) { r.terms.clear(); }), "a class is missing"));
    CHECK(contains(problem_after(count, [](Result& r) { r.terms[1].count += 1; }), "its count is"));
    CHECK(contains(problem_after(count, [](Result& r) { r.terms[1].weight += 1; }), "its weight is"));
    CHECK(contains(problem_after(count, [](Result& r) { r.factor = {2}; }), "the factor is"));
    const auto repeat_with_rows_rotated = [](Result& r) {
      std::vector<std::string> fields = words(r.terms[0].label);
      const std::string rows = fields[0];
      fields[0] = rows.substr(rows.find('.') + 1) + "." + rows.substr(0, rows.find('.'));
      r.terms[1].label = join(fields, " ");
    };
    CHECK(contains(problem_after(count, repeat_with_rows_rotated), "the same class as term 1"));
    CHECK(contains(
        test::input_error([&] { problem_after(count, [](Result& r) { r.terms[1].label = "1.2"; }); }),
        "term 2"));
  }
}

TEST_CASE("a class that is not of its kind is rejected") {
  CHECK(contains(problem_after(count_latin({.order = 4}), [](Result& r) { r.terms[0].label = "c.c.c.3 4"; }),
                 "do not all sum to 2"));
  CHECK(contains(problem_after(classes(3, LatinEquivalence::isotopy),
                               [](Result& r) { r.terms[0].label = "123.231.231"; }),
                 "not a Latin square"));
}

TEST_CASE("a count does not pass for another claim") {
  const Result count = count_latin({.order = 7, .rows = 4});
  CHECK(contains(problem_after(count, [](Result& r) { r.claim.set("rows", 5); }), "its count is"));
  CHECK(contains(problem_after(count, [](Result& r) { r.claim.set("reduced", true); }), "the factor is"));
  CHECK(contains(problem_after(classes(6, LatinEquivalence::isotopy),
                               [](Result& r) { r.claim.set("up_to", "main-class"); }),
                 "its count is"));
  const Result transversals = count_transversals({{1, 2, 3}, {2, 3, 1}, {3, 1, 2}});
  CHECK(contains(problem_after(transversals, [](Result& r) { r.terms[0].count = 4; }),
                 "has 3 transversals, not 4"));
  CHECK(contains(problem_after(transversals, [](Result& r) { r.claim.set("square", "12.12"); }),
                 "not a Latin square"));
}

TEST_CASE("a sample of terms is checked, and does not pass for the count") {
  const Result sample = sample_latin(9, 4, 1);
  CHECK(verify_count(sample).accepted);
  CHECK(contains(problem_after(sample, [](Result& r) { r.terms[3].count += 1; }), "its count is"));
  CHECK(contains(problem_after(sample, [](Result& r) { r.terms[3].weight += 1; }), "its weight is"));
  const auto as_whole = [](Result& r) { r.claim.set("count", "latin").set("rows", 9).set("reduced", false); };
  CHECK(contains(problem_after(sample, as_whole), "a class is missing"));
}

TEST_CASE("stored certificates are still accepted") {
  for (const std::string kind :
       {"rectangles", "factors", "terms", "classes", "officers", "transversals", "mates", "census"}) {
    CAPTURE(kind);
    CHECK(verify_file(test::sample_path("latin-" + kind + "-1.json")).accepted);
  }
}

TEST_CASE("every claim within the tables has a published value, and a few of each kind agree") {
  for (const ClaimRow& row : list_claims({"latin"})) {
    CAPTURE(row.id);
    const bool is_past_tables =
        row.id.ends_with("7x12") || row.id.ends_with("7x13") || row.id.ends_with("8x12");
    CHECK((!row.published.empty() && !row.source.empty()) != is_past_tables);
  }
  CHECK(list_claims({"latin-9"}).at(0).tier == Tier::quick);
  CHECK(list_claims({"latin-11"}).at(0).tier == Tier::long_running);
  ReproduceOptions options;
  options.selection = {"latin-8",
                       "latin-8-reduced",
                       "latin-rectangles-6x8",
                       "latin-rectangles-7x8",
                       "latin-7-isotopy",
                       "latin-7-main-class",
                       "latin-36-officers",
                       "latin-graphs-9-degree-4",
                       "latin-graphs-9-degree-4-sides-fixed",
                       "latin-cyclic-11-transversals"};
  const Reproduction reproduction = reproduce(options);
  CHECK(reproduction.claims.size() == options.selection.size());
  for (const ClaimRow& row : reproduction.claims) {
    CAPTURE(row.id);
    CHECK((row.status == ClaimStatus::agrees && row.coverage == Coverage::full));
  }
}

}  // namespace
}  // namespace nonet
