#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "api/latin.hpp"
#include "api/verify.hpp"
#include "core/arithmetic.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "latin/signs/moduli.hpp"
#include "latin/signs/rectangles.hpp"
#include "latin/signs/sign_classes.hpp"
#include "tests/support/test.hpp"
#include "verify/latin/glynn_sum.hpp"

namespace nonet {
namespace {

using test::contains;
using test::run_nonet;
using test::run_shell;

Result by_signs(int order, int rows, bool reduced = true) {
  return count_latin({.order = order, .rows = rows, .reduced = reduced, .method = LatinMethod::signs});
}

// The reduced rectangles of so many rows that begin with these.
std::uint64_t listed_rectangles(std::vector<std::vector<int>>& above, std::size_t rows) {
  if (above.size() == rows) return 1;
  std::vector<int> row = above[0];
  std::rotate(row.begin(), row.begin() + std::ssize(above), row.begin() + std::ssize(above) + 1);
  std::uint64_t count = 0;
  do {
    const auto clashes = [&](const std::vector<int>& other) {
      return !std::equal(row.begin(), row.end(), other.begin(), std::not_equal_to());
    };
    if (std::any_of(above.begin(), above.end(), clashes)) continue;
    above.push_back(row);
    count += listed_rectangles(above, rows);
    above.pop_back();
  } while (std::next_permutation(row.begin() + 1, row.end()));
  return count;
}

TEST_CASE("the sum over signs and the formulas agree with brute force") {
  for (int order = 1; order <= 7; ++order) {
    for (int rows = 1; rows <= (order < 7 ? order : 3); ++rows) {
      CAPTURE(order, rows);
      std::vector<std::vector<int>> first(1, std::vector<int>(order));
      std::iota(first[0].begin(), first[0].end(), 0);
      const std::uint64_t listed = listed_rectangles(first, rows);
      if (rows >= 2) CHECK(by_signs(order, rows).value() == listed);
      if (rows <= 3) CHECK(latin::rectangles_by_formula(order, rows, Control()) == listed);
    }
  }
}

TEST_CASE("the sum over signs agrees with the graphs, and with the formulas") {
  for (const auto& [order, rows] :
       {std::pair{7, 7}, {8, 4}, {8, 7}, {9, 5}, {9, 6}, {10, 3}, {11, 2}, {45, 3}, {120, 3}, {200, 2}}) {
    CAPTURE(order, rows);
    const Result other = count_latin({.order = order, .rows = rows});
    CHECK(other.method != by_signs(2, 2).method);
    CHECK(by_signs(order, rows, false).value() == other.value());
  }
}

TEST_CASE("the classes of sign matrices hold every matrix once") {
  for (const auto& [rows, columns] : {std::pair{1, 9}, {3, 14}, {4, 9}, {5, 6}, {6, 6}, {7, 4}}) {
    const Integer group = power(2, rows) * factorial(rows);
    Integer matrices;
    latin::for_each_sign_class(latin::SignMatrix(columns), rows, [&](const latin::SignMatrix& matrix) {
      Integer orders = factorial(matrix.columns);
      for (int kind = 0; kind < matrix.kind_count; ++kind) orders /= factorial(matrix.kinds[kind].repeats);
      matrices += orders * exact_quotient(group, matrix.symmetries);
    });
    CHECK(matrices == power(2, rows * columns));
  }
}

TEST_CASE("residues give back any value within the bound, and a wrong one is noticed") {
  const Control control;
  const latin::Moduli moduli(140);
  const auto recovered = [&](const Integer& value, std::uint64_t error) {
    const auto work = [&](std::uint64_t /*unit*/) {
      jobs::Words residues;
      for (const std::uint64_t prime : moduli.primes()) residues.push_back(*(3 * value % prime).to_uint64());
      residues[0] += error;
      return residues;
    };
    jobs::Job job("residues", control);
    return moduli.sum(job, {"residues", 2, work}, {1, 6});
  };
  for (const Integer& value : {Integer(0), power(7, 40), power(2, 140)}) CHECK(recovered(value, 0) == value);
  CHECK_THROWS_AS(recovered(power(7, 40), 1), std::logic_error);
}

TEST_CASE("every vector path gives the same rectangles", "[kernel]") {
  for (const auto& size : {std::pair{17, 4}, {12, 5}, {9, 6}, {60, 3}}) {
    const Integer widest = by_signs(size.first, size.second).value();
    test::on_each_vector_path([&] { CHECK(by_signs(size.first, size.second).value() == widest); });
  }
}

TEST_CASE("a number of rectangles is verified by a recount, and a wrong one is rejected") {
  for (const Result& count : {by_signs(2, 2), by_signs(6, 6), by_signs(24, 4, false), by_signs(11, 5),
                              count_latin({.order = 12, .rows = 1}), count_latin({.order = 300, .rows = 2}),
                              count_latin({.order = 100, .rows = 3})}) {
    CAPTURE(count.claim.dump());
    const Verdict verdict = verify_count(count);
    CHECK((verdict.accepted && !verdict.sampled));
    Result wrong = count;
    wrong.terms[0].count += 1;
    CHECK_FALSE(verify_count(wrong).accepted);
  }

  const auto problem_with = [](int order, int rows, const Integer& error, std::uint64_t sample = 0) {
    Result count = count_latin({.order = order, .rows = rows, .reduced = true});
    count.terms[0].count += error;
    return verify_count(count, {.sample = sample}).problem;
  };
  CHECK(contains(problem_with(13, 4, 6), "must be congruent"));
  CHECK(contains(problem_with(13, 4, 13), "must be divisible"));
  CHECK(contains(problem_with(13, 4, 78), "another value modulo the prime"));
  CHECK(contains(problem_with(13, 4, 78, 1), "another value modulo the prime"));
  CHECK(contains(problem_with(13, 3, 78), "generating function"));
  CHECK(contains(problem_with(13, 4, power(78, 30)), "no possible number"));
}

TEST_CASE("the verifier's permanents are right at the limit of each size of word", "[kernel]") {
  constexpr int order = 8;
  const auto primes = verify::latin::primes_past(1, 0);
  const verify::latin::Modulus& prime = primes.at(0);
  Random random(1);
  for (const int size : {1 << 12, 1 << 17, (1 << 27) - 1}) {
    const int width = verify::latin::GlynnSum(order, primes).width();
    std::vector<int> entries(static_cast<std::size_t>(order) * width);
    for (int i = 0; i < std::ssize(entries); ++i) {
      if (i % width < order) entries[i] = random.below(2) == 0 ? size : -size;
      if (i % width == 0) entries[i] /= 2 + i;
    }
    std::uint64_t permanent = 0;
    std::array<int, order> columns = {0, 1, 2, 3, 4, 5, 6, 7};
    do {
      std::uint64_t term = 1;
      for (int row = 0; row < order; ++row)
        term = prime.product(term, prime.of_small(entries[row * width + columns[row]]));
      permanent = prime.sum(permanent, term);
    } while (std::next_permutation(columns.begin(), columns.end()));
    REQUIRE(permanent != 0);
    test::on_each_vector_path([&] {
      verify::latin::GlynnSum glynn(order, primes);
      glynn.set_matrix(entries.data(), std::vector(order, 1));
      CHECK(glynn.modulo(0) == prime.product(permanent, 1 << (order - 1)));
    });
  }
}

TEST_CASE("a sample of a recount is of its primes, which follow the seed") {
  const Result count = by_signs(20, 4);
  const Verdict verdict = verify_count(count, {.sample = 1, .seed = 1});
  REQUIRE((verdict.accepted && verdict.sampled));
  CHECK((verdict.sample->checked == 1 && verdict.sample->of == 3));
  const auto prime_of = [](const Verdict& checked) { return words(checked.checked.at(2)).at(3); };
  CHECK(prime_of(verdict) != prime_of(verify_count(count, {.sample = 1, .seed = 2})));
}

TEST_CASE("the cheaper method is chosen, and one that cannot serve is refused") {
  const auto method = [](const std::string& count) {
    return run_nonet("count latin " + count + " --json").json().find("method")->dump();
  };
  CHECK(contains(method("9 --rows 4"), "graphs"));
  CHECK(contains(method("10 --rows 5"), "signs"));
  CHECK(contains(method("12 --rows 4"), "signs"));
  CHECK(contains(method("12 --rows 2"), "derangements"));
  for (const auto& [count, cause] : {std::pair{"10 --method signs", "from 2 to 9 rows"},
                                     {"12 --rows 4 --method graphs", "the limit is order 11"},
                                     {"5 --method signs --up-to isotopy", "--up-to"},
                                     {"5 --method signs --kind symmetric", "--method"},
                                     {"2000000000 --rows 2", "the limit is order 2000"}}) {
    const test::Run run = run_nonet(std::string("count latin ") + count);
    CAPTURE(run.err);
    CHECK((run.status == 2 && contains(run.err, cause)));
  }
}

TEST_CASE("stored journals and certificates of rectangles resume, merge and verify") {
  const auto resumed = [](const std::string& sample, const std::string& count) {
    const std::string journal = test::scratch_path(sample);
    return run_shell("cp '" + test::sample_path(sample) + "' " + journal + " && $nonet count latin " + count +
                     " --journal " + journal);
  };
  // The first of two shards of a sum over signs.
  const std::string shard = test::scratch_path("signs-shard.journal");
  const std::string value = by_signs(13, 5).value().str() + "\n";
  CHECK(resumed("latin-signs-1.journal", "13 --rows 5 --reduced").out == value);
  CHECK(run_nonet("count latin 13 --rows 5 --reduced --shard 1/2 --journal " + shard).status == 0);
  CHECK(run_nonet("merge '" + test::sample_path("latin-signs-1.journal") + "' " + shard).out == value);
  CHECK(verify_file(test::sample_path("latin-signs-1.json")).accepted);

  // Release 1.0 began this one with the graphs, which take an hour. The signs would take a millisecond.
  const test::Run old = resumed("latin-11-rows-5-1.journal", "11 --rows 5 --time-limit 1");
  CAPTURE(old.err);
  CHECK(contains(old.err, "resuming"));
  CHECK((old.status == 3 || contains(old.err, "of memory")));
  CHECK(run_nonet("count latin 11 --rows 5 --journal " + test::scratch_path("new-11.journal")).out ==
        by_signs(11, 5, false).value().str() + "\n");
}

}  // namespace
}  // namespace nonet
