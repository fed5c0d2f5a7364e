// Arithmetic modulo primes between 2^61 and 2^62. The counters' primes are below 2^50.
#pragma once

#include <cstdint>
#include <vector>

#include "core/integer.hpp"

namespace nonet::verify::latin {

// Residues run from 0 to the modulus.
class Modulus {
 public:
  // It must be odd.
  explicit Modulus(std::uint64_t modulus);

  std::uint64_t value() const { return modulus_; }

  std::uint64_t of(const Integer& number) const;
  // For a number that is less than the modulus in size.
  std::uint64_t of_small(std::int64_t number) const { return number + (number < 0 ? modulus_ : 0); }

  std::uint64_t sum(std::uint64_t a, std::uint64_t b) const {
    return a + b - (a + b >= modulus_ ? modulus_ : 0);
  }
  std::uint64_t negative(std::uint64_t a) const { return a == 0 ? 0 : modulus_ - a; }
  std::uint64_t product(std::uint64_t a, std::uint64_t b) const;
  std::uint64_t power(std::uint64_t base, std::uint64_t exponent) const;
  // For a prime modulus.
  std::uint64_t inverse(std::uint64_t a) const { return power(a, modulus_ - 2); }

  // a x b / 2^64, which needs no division (Montgomery's reduction).
  std::uint64_t shifted_product(std::uint64_t a, std::uint64_t b) const {
    return of_small(signed_shifted_product(static_cast<std::int64_t>(a), static_cast<std::int64_t>(b)));
  }
  // The factors and the result may be negative, and are less than the modulus in size.
  std::int64_t signed_shifted_product(std::int64_t a, std::int64_t b) const {
    const Int128 whole = Int128{a} * b;
    const auto quotient = static_cast<std::int64_t>(static_cast<std::uint64_t>(whole) * word_inverse_);
    const Int128 multiple = Int128{quotient} * static_cast<std::int64_t>(modulus_);
    return static_cast<std::int64_t>(whole >> 64) - static_cast<std::int64_t>(multiple >> 64);
  }

 private:
  std::uint64_t modulus_;
  // Of the modulus, modulo 2^64.
  std::uint64_t word_inverse_;
};

// Different primes, drawn by the seed, whose product passes the bound.
std::vector<Modulus> primes_past(const Integer& bound, std::uint64_t seed);

}  // namespace nonet::verify::latin
