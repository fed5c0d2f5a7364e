// A sum over signs has huge terms that nearly all cancel. So it is taken modulo some primes, and its value
// comes from the Chinese remainder theorem.
#pragma once

#include <cstdint>
#include <vector>

#include "core/integer.hpp"
#include "jobs/job.hpp"

namespace nonet::latin {

// The kernels multiply whole numbers of up to this size in doubles, and the primes lie just below it.
inline constexpr std::uint64_t greatest_factor = std::uint64_t{1} << 50;

class Moduli {
 public:
  // Enough primes for a value that is proved to lie from 0 to 2^bits.
  explicit Moduli(int bits);

  const std::vector<std::uint64_t>& primes() const { return primes_; }
  std::vector<std::uint64_t> residues(const Integer& number) const;

  // Runs a stage whose units each give a residue for each prime, and returns `scale` x their sum.
  // Throws std::logic_error if that is past the bound, as all but one in a thousand wrong sums are.
  Integer sum(jobs::Job& job, const jobs::Stage& stage, const Fraction& scale) const;

 private:
  Integer bound_;
  std::vector<std::uint64_t> primes_;
};

// log2(n!), to within 10^-6 for the orders that are counted.
double factorial_bits(int n);

}  // namespace nonet::latin
