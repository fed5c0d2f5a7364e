#include "core/arithmetic.hpp"
#include "core/random.hpp"
#include "core/result.hpp"
#include "tests/support/test.hpp"

namespace nonet::test {
namespace {

// Of up to four words, so that values fall on both sides of the 128-bit boundary.
Integer random_integer(Random& random) {
  Integer value = random.below(3);
  for (auto words = random.below(5); words > 0; --words) {
    value = value * power(2, 64) + (random.below(3) == 0 ? -std::uint64_t{1} : random.next());
  }
  return random.below(2) == 0 ? value : -value;
}

}  // namespace

TEST_CASE("integers obey the ring laws across the 128-bit boundary") {
  Random random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    const Integer a = random_integer(random);
    const Integer b = random_integer(random);
    const Integer c = random_integer(random);
    REQUIRE((a + b) * c == a * c + b * c);
    REQUIRE(a - b + b == a);
    REQUIRE((a < b) == (a - b < 0));
    REQUIRE(Integer::parse(a.str()).value() == a);
    if (b != 0) REQUIRE(a * b / b == a);
  }
}

TEST_CASE("integers convert only when they fit") {
  CHECK(Integer(~UInt128{0}).str() == "340282366920938463463374607431768211455");
  CHECK(Integer(~UInt128{0}).to_uint128().has_value());
  CHECK_FALSE(power(2, 128).to_uint128());
  CHECK_FALSE(power(2, 64).to_uint64());
  CHECK_FALSE(Integer(-1).to_uint64());
  CHECK(-power(2, 126) * 2 / -1 == power(2, 127));
  CHECK_THROWS(Integer(1) / 0);
}

TEST_CASE("only decimal integers and fractions parse") {
  CHECK(Integer::parse("010").value() == 10);
  for (const char* text : {"", "-", "1.0", "0x10", "1e3", "1 "}) CHECK_FALSE(Integer::parse(text));
  CHECK(Fraction::parse("6/4")->str() == "3/2");
  CHECK(Fraction::parse("6/3")->str() == "2");
  CHECK_FALSE(Fraction::parse("1/0"));
}

TEST_CASE("factors multiply back to the number") {
  for (int n = 1; n < 500; ++n) {
    Integer product = 1;
    for (const auto& [prime, exponent] : factorise(n).primes) product *= power(prime, exponent);
    REQUIRE(product == n);
  }
  CHECK(factorise(factorial(9)).str() == "2^7 3^4 5 7");
  CHECK(factorise(0).str() == "0");
  Control stopped;
  stopped.request_stop();
  CHECK(factorise(12 * power(1000003, 3), stopped).rest == power(1000003, 3));
  CHECK(contains(factorise(power(2, 61) - 1).str(), "not proved prime"));
}

TEST_CASE("a partial sum cannot pass for the answer") {
  Result result{.claim = {}, .method = "", .factor = {1, 2}, .terms = {{"a", 2, 3}, {"b", 4, 5}}};
  CHECK(result.value() == 13);
  result.unfinished_terms = 1;
  CHECK_THROWS_AS(result.value(), Stopped);
  CHECK(result.lower_bound() == 13);
}

TEST_CASE("a seed gives the same numbers everywhere") {
  // SplitMix64's first output from state 0.
  CHECK(Random(0).next() == 0xE220A8397B1DCDAF);
  CHECK(Random(1, 0).next() != Random(1, 1).next());
}

}  // namespace nonet::test
