#pragma once

#include <string>
#include <vector>

#include "core/control.hpp"
#include "core/integer.hpp"

namespace nonet {

Integer factorial(int n);
Integer power(const Integer& base, int exponent);
Integer binomial(int n, int k);
Integer gcd(Integer a, Integer b);

// a / b, where the mathematics promises no remainder. Throws std::logic_error if there is one.
Integer exact_quotient(const Integer& a, const Integer& b);

struct PrimePower {
  Integer prime;
  int exponent = 0;
};

struct Factorisation {
  std::vector<PrimePower> primes;
  // What trial division could neither split nor prove prime; 1 if the factorisation is whole.
  Integer rest = 1;

  // "2^20 3^8 5 7 27704267971"
  std::string str() const;
};

// By trial division up to 2^24, which settles every cofactor below 2^48. Zero has no factors. At a stop, it
// leaves what it has not split in `rest`.
Factorisation factorise(const Integer& value, const Control& control = {});

}  // namespace nonet
