#include "core/arithmetic.hpp"

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace nonet {

Integer factorial(int n) {
  Integer product = 1;
  for (int k = 2; k <= n; ++k) product *= k;
  return product;
}

Integer power(const Integer& base, int exponent) {
  Integer product = 1;
  for (int k = 0; k < exponent; ++k) product *= base;
  return product;
}

Integer binomial(int n, int k) {
  if (k < 0 || k > n) return 0;
  return factorial(n) / (factorial(k) * factorial(n - k));
}

Integer gcd(Integer a, Integer b) {
  while (b != 0) a = std::exchange(b, a % b);
  return a < 0 ? -a : a;
}

Integer exact_quotient(const Integer& a, const Integer& b) {
  if (a % b != 0) throw std::logic_error(a.str() + " is not a multiple of " + b.str());
  return a / b;
}

std::string Factorisation::str() const {
  std::string text;
  for (const auto& [prime, exponent] : primes) {
    text += prime.str() + (exponent > 1 ? fmt::format("^{} ", exponent) : " ");
  }
  if (rest > 1) return text + rest.str() + " (last factor not proved prime)";
  if (text.empty()) return rest.str();
  text.pop_back();
  return text;
}

Factorisation factorise(const Integer& value, const Control& control) {
  constexpr std::int64_t trial_limit = 1 << 24;
  Factorisation result{{}, value};
  for (std::int64_t divisor = 2; result.rest > 1 && divisor <= trial_limit; divisor += divisor == 2 ? 1 : 2) {
    if (result.rest < divisor * divisor) {
      result.primes.push_back({std::exchange(result.rest, 1), 1});
      break;
    }
    if (divisor > 5 && (divisor % 3 == 0 || divisor % 5 == 0)) continue;
    if (divisor % (1 << 14) == 1 && control.should_stop()) break;
    int exponent = 0;
    for (; result.rest % divisor == 0; ++exponent) result.rest /= divisor;
    if (exponent > 0) result.primes.push_back({divisor, exponent});
  }
  return result;
}

}  // namespace nonet
