#include "latin/signs/moduli.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>

#include "core/arithmetic.hpp"

namespace nonet::latin {
namespace {

// The primes' product passes the bound by this factor, so that a wrong residue shows.
constexpr int spare_factor = 1024;

std::uint64_t times(std::uint64_t a, std::uint64_t b, std::uint64_t modulus) {
  return static_cast<std::uint64_t>(UInt128{a} * b % modulus);
}

std::uint64_t raised(std::uint64_t base, std::uint64_t exponent, std::uint64_t modulus) {
  std::uint64_t result = 1;
  for (; exponent != 0; exponent /= 2, base = times(base, base, modulus)) {
    if (exponent % 2 == 1) result = times(result, base, modulus);
  }
  return result;
}

// Miller and Rabin's test, for a number of the form 4k + 3. No composite below 2^61 passes these bases.
bool is_prime(std::uint64_t number) {
  constexpr std::array<std::uint64_t, 9> bases = {2, 3, 5, 7, 11, 13, 17, 19, 23};
  return std::all_of(bases.begin(), bases.end(), [&](std::uint64_t base) {
    const std::uint64_t root = raised(base, number / 2, number);
    return root == 1 || root == number - 1;
  });
}

// For a dividend and a divisor that are not negative.
std::uint64_t quotient(const Integer& dividend, const Integer& divisor, std::uint64_t prime) {
  return times(*(dividend % prime).to_uint64(), raised(*(divisor % prime).to_uint64(), prime - 2, prime),
               prime);
}

}  // namespace

Moduli::Moduli(int bits) : bound_(power(2, bits)) {
  const Integer wanted = bound_ * spare_factor;
  Integer product = 1;
  for (std::uint64_t candidate = greatest_factor - 1; product <= wanted; candidate -= 4) {
    if (!is_prime(candidate)) continue;
    primes_.push_back(candidate);
    product *= candidate;
  }
}

std::vector<std::uint64_t> Moduli::residues(const Integer& number) const {
  std::vector<std::uint64_t> found;
  found.reserve(primes_.size());
  for (const std::uint64_t prime : primes_) found.push_back(*((number % prime + prime) % prime).to_uint64());
  return found;
}

Integer Moduli::sum(jobs::Job& job, const jobs::Stage& stage, const Fraction& scale) const {
  job.depends_on(primes_);
  jobs::Words sums(primes_.size());
  job.stream(stage, [&](std::uint64_t /*unit*/, const jobs::Words& residues) {
    for (std::size_t i = 0; i < sums.size(); ++i) sums[i] = (sums[i] + residues.at(i)) % primes_[i];
  });

  // `value` has the right residues for the primes in `product`, and adding multiples of that keeps them.
  Integer value;
  Integer product = 1;
  for (std::size_t i = 0; i < sums.size(); ++i) {
    const std::uint64_t prime = primes_[i];
    const std::uint64_t residue = quotient(scale.numerator * sums[i], scale.denominator, prime);
    value += product * quotient(Integer(residue + prime) - value % prime, product, prime);
    product *= prime;
  }
  if (value > bound_) throw std::logic_error("the residues of a sum over signs give a value past its bound");
  return value;
}

double factorial_bits(int n) {
  double bits = 0;
  for (int factor = 2; factor <= n; ++factor) bits += std::log2(factor);
  return bits;
}

}  // namespace nonet::latin
