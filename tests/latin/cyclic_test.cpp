#include <algorithm>
#include <bit>
#include <numeric>

#include "api/latin.hpp"
#include "api/verify.hpp"
#include "core/random.hpp"
#include "latin/signs/correlations.hpp"
#include "tests/support/test.hpp"

namespace nonet {
namespace {

using test::contains;
using test::run_nonet;

// Tries every order of the columns.
std::uint64_t listed_transversals(int order) {
  std::vector<int> columns(order);
  std::iota(columns.begin(), columns.end(), 0);
  std::uint64_t count = 0;
  do {
    unsigned symbols = 0;
    for (int row = 0; row < order; ++row) symbols |= 1U << (row + columns[row]) % order;
    count += std::popcount(symbols) == order ? 1 : 0;
  } while (std::next_permutation(columns.begin(), columns.end()));
  return count;
}

TEST_CASE("the cyclic square has the transversals that brute force finds") {
  for (int order = 1; order <= 9; ++order)
    CHECK(count_cyclic_transversals(order).value() == listed_transversals(order));
}

TEST_CASE("the correlations of the largest orders are exact", "[kernel]") {
  Random random(1);
  for (int n = 19; n <= 31; n += 2) {
    // Equal words without a negative sign give the largest product.
    latin::WordBlock block;
    std::vector<std::uint32_t> ys(70);
    for (std::size_t i = 1; i < latin::block_size; ++i) block.words[i] = random.below(1U << n);
    for (std::size_t i = 1; i < ys.size(); ++i) ys[i] = random.below(1U << n);
    for (int& weight : block.weights) weight = 1 + static_cast<int>(random.below(930));
    Integer sum;
    for (std::size_t i = 0; i < latin::block_size; ++i) {
      for (std::uint32_t y : ys) {
        Integer product = 1860 * block.weights[i];
        for (int turn = 0; turn < n; ++turn, y = y >> 1 | (y & 1) << (n - 1))
          product *= n - 2 * std::popcount(block.words[i] ^ y);
        sum += product;
      }
    }
    test::on_each_vector_path([&] { CHECK(latin::sum_of_correlations(n, block, {{ys, 1860}}) == sum); });
  }
}

TEST_CASE("every vector path gives the same transversals", "[kernel]") {
  test::on_each_vector_path([] { CHECK(count_cyclic_transversals(17).value() == 1606008513); });
}

TEST_CASE("a count of cyclic transversals is verified, and a wrong one is rejected") {
  for (const int order : {1, 2, 3, 9, 12, 13, 15, 1000}) {
    CAPTURE(order);
    Result count = count_cyclic_transversals(order);
    const Verdict verdict = verify_count(count);
    CHECK((verdict.accepted && !verdict.sampled));
    count.terms[0].count += order;
    CHECK(contains(verify_count(count).problem, order % 2 == 0 ? "even order" : "transversals, not"));
  }
  Result count = count_cyclic_transversals(11);
  count.terms[0].count += 1;
  CHECK(contains(verify_count(count).problem, "congruent to -2 modulo 11"));
}

TEST_CASE("a stored shard of cyclic transversals merges with a new one, and a stored certificate verifies") {
  const std::string shard = test::scratch_path("cyclic-shard.journal");
  CHECK(run_nonet("count transversals 15 --shard 1/2 --journal " + shard).status == 0);
  CHECK(run_nonet("merge '" + test::sample_path("cyclic-transversals-1.journal") + "' " + shard).out ==
        "36362925\n");
  CHECK(verify_file(test::sample_path("cyclic-transversals-1.json")).accepted);
}

}  // namespace
}  // namespace nonet
