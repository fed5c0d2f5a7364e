#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "core/control.hpp"
#include "core/integer.hpp"
#include "verify/latin/moduli.hpp"

namespace nonet::verify::latin {

// For the sums that check a certificate of graphs.
inline constexpr int max_rows_by_signs = 7;

// What the fixed widths of the sum are enough for: the greatest order, by the number of rows.
inline constexpr int max_orders_by_signs[] = {0, 200, 200, 200, 200, 60, 28, 20, 16, 13};

// A count in parts. Their residues add up, for each prime, to the rectangles whose first row is in order.
struct SignSum {
  std::uint64_t parts = 0;
  std::function<std::vector<std::uint64_t>(std::uint64_t part)> residues;
};

// For 3 <= rows <= order.
SignSum sign_sum(int order, int rows, const std::vector<Modulus>& primes, const Control& control);

// All Latin rectangles with so many rows, for 1 <= rows <= order.
Integer rectangles_by_signs(int order, int rows, const Control& control);

}  // namespace nonet::verify::latin
