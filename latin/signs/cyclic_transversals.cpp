// Give a sign x[j] to each column of the cyclic square, and y[s] to each symbol. Take a cell from each row,
// multiply their signs by all of x and y, and average: only a transversal survives. So
//
//   transversals = 4^(-n) x the sum over x and y of (product of x and y) x (product over rows i of c[i]),
//   c[i] = the sum over j of x[j] y[i + j].
//
// For odd n, negating x or y keeps a term, so both are taken with an even number of negatives, and their
// product is 1. A term is also kept by rotating either, by multiplying the indices of both by a unit modulo
// n, and by exchanging them. So the sum is over unordered pairs of classes under affine maps, and the units.
#include "latin/signs/cyclic_transversals.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "core/arithmetic.hpp"
#include "latin/signs/correlations.hpp"
#include "latin/signs/moduli.hpp"

namespace nonet::latin {
namespace {

// The maps j -> uj + t of the bits of a word.
class AffineMaps {
 public:
  explicit AffineMaps(int n) : n_(n) {
    for (int u = 1; u <= n; ++u) {
      if (std::gcd(u, n) == 1) units_.push_back(u);
    }
  }

  const std::vector<int>& units() const { return units_; }

  std::uint32_t multiplied(std::uint32_t word, int unit) const {
    std::uint32_t image = 0;
    for (int to = 0; word != 0; word /= 2, to += to + unit < n_ ? unit : unit - n_) image |= (word % 2) << to;
    return image;
  }

  // The size of the word's class if it is the least in it, and otherwise 0.
  std::uint64_t class_size(std::uint32_t word) const {
    std::size_t symmetries = 0;
    for (const int unit : units_) {
      std::uint32_t image = unit == 1 ? word : multiplied(word, unit);
      for (int turn = 0; turn < n_; ++turn, image = image / 2 | (image % 2) << (n_ - 1)) {
        if (image < word) return 0;
        symmetries += image == word ? 1 : 0;
      }
    }
    return n_ * units_.size() / symmetries;
  }

 private:
  int n_;
  std::vector<int> units_;
};

// The least word of each class with an even number of bits, in order of the classes' sizes.
struct WordClasses {
  std::vector<std::uint32_t> words;
  std::vector<int> sizes;

  WordClasses(jobs::Job& job, int n, const AffineMaps& maps) {
    // Such a word has a bit that is 0, so its least rotation is below 2^(n-1).
    const int unit_bits = std::min(n - 1, 20);
    const auto work = [&](std::uint64_t unit) {
      jobs::Words found;
      for (std::uint64_t word = unit << unit_bits; word >> unit_bits == unit; ++word) {
        if (std::popcount(word) % 2 == 1) continue;
        if (const std::uint64_t size = maps.class_size(word); size != 0) found.push_back(size << 32 | word);
      }
      return found;
    };
    jobs::Words all;
    job.stream({"classes of signs", std::uint64_t{1} << (n - 1 - unit_bits), work},
               [&](std::uint64_t /*unit*/, const jobs::Words& found) {
                 all.insert(all.end(), found.begin(), found.end());
               });
    std::sort(all.begin(), all.end());
    for (const std::uint64_t entry : all) {
      words.push_back(static_cast<std::uint32_t>(entry));
      sizes.push_back(static_cast<int>(entry >> 32));
    }
  }

  // Adds the classes from `first` to before `end`, each `times` over.
  void add_runs(std::size_t first, std::size_t end, int times, std::vector<WordRun>& runs) const {
    while (first < end) {
      const int* const from = &sizes[first];
      const auto length = static_cast<std::size_t>(std::upper_bound(from, sizes.data() + end, *from) - from);
      runs.push_back({{&words[first], length}, times * *from});
      first += length;
    }
  }
};

}  // namespace

Integer cyclic_transversals_through_a_cell(int n, const Control& control) {
  jobs::Job job(fmt::format("cyclic transversals {}", n), control);
  const AffineMaps maps(n);
  const WordClasses classes(job, n, maps);
  // Each is an order of the other n - 1 columns. The added bit covers all rounding.
  const Moduli moduli(static_cast<int>(std::ceil(factorial_bits(n - 1))) + 1);

  // A unit pairs a block of classes with itself, and in both orders with all later classes.
  const std::size_t count = classes.words.size();
  const auto work = [&](std::uint64_t unit) {
    const std::size_t first = unit * block_size;
    const std::size_t end = std::min(first + block_size, count);
    std::vector<WordRun> runs;
    classes.add_runs(first, end, 1, runs);
    classes.add_runs(end, count, 2, runs);
    Integer sum;
    for (const int multiplier : maps.units()) {
      control.check();
      WordBlock block;
      for (std::size_t i = first; i < end; ++i) {
        block.words[i - first] = maps.multiplied(classes.words[i], multiplier);
        block.weights[i - first] = classes.sizes[i];
      }
      sum += sum_of_correlations(n, block, runs);
    }
    return moduli.residues(sum);
  };
  const std::uint64_t blocks = (count + block_size - 1) / block_size;
  // Each of the n cells of a row lies on equally many transversals.
  return moduli.sum(job, {.name = "pairs of classes", .units = blocks, .work = work, .last = true},
                    {1, power(4, n - 1) * maps.units().size() * n});
}

}  // namespace nonet::latin
