#pragma once

#include <cstdint>
#include <vector>

#include "core/control.hpp"

namespace nonet::verify {

// Sets of up to 64 cells, a bit for each.
using CellSets = std::vector<std::uint64_t>;

// The ways to take one set from each list, so that no two share a cell.
std::uint64_t count_disjoint_choices(const std::vector<CellSets>& lists, const Control& control);

}  // namespace nonet::verify
