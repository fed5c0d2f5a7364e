// Counts the solutions of a 9x9 puzzle, in the terms of splits.hpp. A grid is three chutes of columns and
// three chutes of rows that cross in every box. Once the stacks are chosen the bands are independent, so
//
//   solutions = the sum, over a chute of columns for each stack, of top x middle x bottom,
//
// where each factor counts the chutes of that band's rows that cross the column splits of its three boxes.
// A clue holds exactly if its digit is in the right row and in the right column, so the clues only thin out
// six lists of chutes, each clue to a third. Two symmetries shorten the lists further: lines of a chute that
// have no clue are taken in one order, and one stack's chutes are merged under relabelling the digits that no
// clue has, which are called absent.
//
// This file makes the lists, chooses the cheapest roles for them and lays them out; block_sum.cpp adds up.
#include "enumerate/chutes/sparse_count.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <bitset>
#include <limits>

#include "core/simd.hpp"
#include "enumerate/chutes/block_sum.hpp"
#include "jobs/job.hpp"
#include "jobs/threads.hpp"

namespace nonet::enumerate {
namespace {

// The chutes that fit the clues of a band or a stack.
struct ChuteList {
  std::vector<Triple> chutes;
  // How many orders its lines without clues have. The list holds just one of them.
  int line_orders = 1;
  // One chute of each class under relabelling the absent digits, and the size of that class.
  std::vector<Triple> classes;
  std::vector<std::uint32_t> class_sizes;
  // Where each of those is among the chutes.
  std::vector<std::size_t> class_places;
  // How many different splits each box has.
  std::array<double, 3> splits{};
};

bool holds(const Split& split, const Split& clues) {
  return ((clues[0] & ~split[0]) | (clues[1] & ~split[1]) | (clues[2] & ~split[2])) == 0;
}

// Equal for two chutes exactly if a relabelling of the absent digits turns one into the other. For each line
// of the first box it holds the present digits, those of them that go forward, and how many digits do in all.
std::uint64_t class_key(const Chute& chute, Digits present) {
  std::uint64_t key = 0;
  for (int line = 0; line < 3; ++line) {
    const unsigned forward = chute[0][line] & chute[1][(line + 1) % 3];
    key = key << 9 | (chute[0][line] & present);
    key = key << 9 | (forward & present);
    key = key << 2 | std::popcount(forward);
  }
  return key;
}

// Calls `visit` on each chute that has the clues, with the lines that have none in ascending order.
template <class Visit>
void for_each_chute(const Chute& clues, Digits present, const Visit& visit) {
  const Splits& splits = Splits::all();
  Split elsewhere{};
  std::vector<int> free_lines;
  for (int line = 0; line < 3; ++line) {
    elsewhere[line] = clues[1][line] | clues[2][line];
    if ((clues[0][line] | elsewhere[line]) == 0) free_lines.push_back(line);
  }
  for (int number = 0; number < Splits::count; ++number) {
    for (const auto& order : orders_of_three) {
      const Split first = reordered(splits[number], order);
      if (!holds(first, clues[0])) continue;
      if (((first[0] & elsewhere[0]) | (first[1] & elsewhere[1]) | (first[2] & elsewhere[2])) != 0) continue;
      // Ordering by the present digits first keeps most relabellings of a listed chute in the list.
      const auto before = [&](int a, int b) {
        return std::pair(first[a] & present, first[a]) < std::pair(first[b] & present, first[b]);
      };
      if (!std::is_sorted(free_lines.begin(), free_lines.end(), before)) continue;
      for (const Digits forward : splits.continuations(number)) {
        const Chute chute = continued(first, forward);
        if (holds(chute[1], clues[1]) && holds(chute[2], clues[2])) visit(chute);
      }
    }
  }
}

ChuteList list_chutes(const Chute& clues, Digits present) {
  const Splits& splits = Splits::all();
  ChuteList list;
  for (int line = 0, free_lines = 0; line < 3; ++line) {
    if ((clues[0][line] | clues[1][line] | clues[2][line]) == 0) list.line_orders *= ++free_lines;
  }
  std::vector<std::pair<std::uint64_t, std::size_t>> keyed;
  std::array<std::bitset<Splits::count>, 3> occurring;
  // With fewer than two absent digits there is nothing to relabel.
  const bool merges = std::popcount(present) < 8;
  for_each_chute(clues, present, [&](const Chute& chute) {
    const Triple numbers{splits.number_of(chute[0]), splits.number_of(chute[1]), splits.number_of(chute[2])};
    for (int box = 0; box < 3; ++box) occurring[box].set(numbers[box]);
    keyed.emplace_back(merges ? class_key(chute, present) : keyed.size(), keyed.size());
    list.chutes.push_back(numbers);
  });
  if (merges) std::sort(keyed.begin(), keyed.end());
  for (std::size_t i = 0; i < keyed.size(); ++i) {
    if (i == 0 || keyed[i].first != keyed[i - 1].first) {
      list.classes.push_back(list.chutes[keyed[i].second]);
      list.class_places.push_back(keyed[i].second);
      list.class_sizes.push_back(0);
    }
    ++list.class_sizes.back();
  }
  for (int box = 0; box < 3; ++box) list.splits[box] = static_cast<double>(occurring[box].count());
  return list;
}

// The three bands, and then the three stacks.
using Lists = std::array<ChuteList, 6>;

// Which lists play the bands, and which the first, second and third stack. Transposing changes no count.
struct Roles {
  int first_band = 0;
  std::array<int, 3> stacks{};

  const ChuteList& band(const Lists& lists, int index) const { return lists[first_band + index]; }
  int stack_list(int index) const { return 3 - first_band + stacks[index]; }
  const ChuteList& stack(const Lists& lists, int index) const { return lists[stack_list(index)]; }
};

std::size_t block_count(std::size_t chutes) { return (chutes + lanes_per_block - 1) / lanes_per_block; }

// The work of block_sum.cpp with these roles. Its unit is a product of three vectors, which takes about as
// long as three additions.
double cost(const Lists& lists, const Roles& roles) {
  constexpr double crossing_share = 1.0 * Splits::crossing_count / Splits::count;
  const ChuteList& first = roles.stack(lists, 0);
  const ChuteList& second = roles.stack(lists, 1);
  double additions = 0;
  for (int band = 0; band < 3; ++band) {
    const ChuteList& rows = roles.band(lists, band);
    const double second_rows = rows.splits[roles.stacks[1]];
    additions +=
        first.splits[band] * (crossing_share * static_cast<double>(rows.chutes.size()) + second_rows +
                              second.splits[band] * (8 + crossing_share * second_rows));
  }
  const double products =
      static_cast<double>(first.chutes.size()) * static_cast<double>(second.chutes.size() + 8);
  return static_cast<double>(block_count(roles.stack(lists, 2).classes.size())) * (products + additions / 3);
}

// Gives indices from 0 to the splits that occur.
class SplitIndex {
 public:
  SplitIndex() { indices_.fill(absent); }

  std::uint16_t add(Splits::Number number) {
    if (!has(number)) {
      indices_[number] = numbers_.size();
      numbers_.push_back(number);
    }
    return indices_[number];
  }
  bool has(Splits::Number number) const { return indices_[number] != absent; }
  const std::vector<Splits::Number>& numbers() const { return numbers_; }

 private:
  static constexpr std::uint16_t absent = Splits::count;

  std::array<std::uint16_t, Splits::count> indices_{};
  std::vector<Splits::Number> numbers_;
};

// Replaces the number of each chute's split in one box by an index.
SplitIndex index_box(std::vector<Triple>& chutes, int box) {
  SplitIndex index;
  for (Triple& chute : chutes) chute[box] = index.add(chute[box]);
  return index;
}

// `boxes` are the band's boxes in the roles of first, second and third. `first` and `second` hold the column
// splits that the first two can have.
BandLinks link_band(const ChuteList& rows, const std::array<int, 3>& boxes, const SplitIndex& first,
                    const SplitIndex& second) {
  SplitIndex second_rows;
  std::vector<std::vector<BandLinks::Rest>> by_first_rows(Splits::count);
  for (const Triple& chute : rows.chutes) {
    by_first_rows[chute[boxes[0]]].push_back({second_rows.add(chute[boxes[1]]), chute[boxes[2]]});
  }
  BandLinks links;
  links.second_row_splits = second_rows.numbers().size();
  for (const Splits::Number columns : first.numbers()) {
    auto& rests = links.after_first.emplace_back();
    for (const Splits::Number crossing : Splits::all().crossing(columns)) {
      rests.insert(rests.end(), by_first_rows[crossing].begin(), by_first_rows[crossing].end());
    }
  }
  for (const Splits::Number columns : second.numbers()) {
    auto& across = links.across_second.emplace_back();
    for (const Splits::Number crossing : Splits::all().crossing(columns)) {
      if (second_rows.has(crossing)) across.push_back(second_rows.add(crossing));
    }
  }
  return links;
}

BlockWork lay_out(const Lists& lists, const Roles& roles) {
  BlockWork work{
      {}, roles.stack(lists, 0).chutes, roles.stack(lists, 1).chutes, roles.stack(lists, 2).classes};
  for (int band = 0; band < 3; ++band) {
    work.bands[band] = link_band(roles.band(lists, band), roles.stacks, index_box(work.first, band),
                                 index_box(work.second, band));
  }
  return work;
}

// The digits of each line, box by box: "123/456/789 456/789/123 789/123/456".
std::string chute_label(const Chute& chute) {
  std::string text;
  for (const Split& split : chute) {
    for (const Digits line : split) {
      for (unsigned rest = line; rest != 0; rest &= rest - 1)
        text += static_cast<char>('1' + std::countr_zero(rest));
      text += '/';
    }
    text.back() = ' ';
  }
  text.pop_back();
  return text;
}

}  // namespace

struct SparseCount::Plan {
  Grid grid;
  std::array<Chute, 6> clues{};
  Digits present = 0;
  Lists lists;
  Roles roles;
  double cost = std::numeric_limits<double>::infinity();
};

SparseCount::SparseCount(GridView grid) {
  const auto plan = std::make_shared<Plan>();
  plan->grid.assign(grid.begin(), grid.end());
  std::array<Chute, 6>& clues = plan->clues;
  Digits& present = plan->present;
  for (int cell = 0; cell < 81; ++cell) {
    if (grid[cell] == 0) continue;
    const int row = cell / 9;
    const int column = cell % 9;
    const Digits digit = 1U << (grid[cell] - 1);
    clues[row / 3][column / 3][row % 3] |= digit;
    clues[3 + column / 3][row / 3][column % 3] |= digit;
    present |= digit;
  }
  for (std::size_t i = 0; i < clues.size(); ++i) plan->lists[i] = list_chutes(clues[i], present);
  for (const int first_band : {0, 3}) {
    for (const auto& stacks : orders_of_three) {
      const Roles roles{first_band, stacks};
      if (const double estimate = cost(plan->lists, roles); estimate < plan->cost) {
        plan->cost = estimate;
        plan->roles = roles;
      }
    }
  }
  plan_ = plan;
}

double SparseCount::core_seconds() const {
  constexpr std::array<double, simd_paths.size()> seconds_by_path = {9e-9, 5e-9, 2.5e-9, 1.5e-9};
  return plan_->cost * seconds_by_path[static_cast<std::size_t>(simd_path())];
}

Integer SparseCount::count(const Control& control) const {
  Integer line_orders = 1;
  for (const ChuteList& list : plan_->lists) {
    if (list.chutes.empty()) return 0;
    line_orders *= list.line_orders;
  }
  const BlockWork work = lay_out(plan_->lists, plan_->roles);
  const std::vector<std::uint32_t>& weights = plan_->roles.stack(plan_->lists, 2).class_sizes;
  const BlockSum block_sum = block_sum_kernel();
  std::vector<Integer> totals(block_count(weights.size()));
  const auto sum_block = [&](std::uint64_t block) {
    const std::size_t start = block * lanes_per_block;
    const LaneSums sums = block_sum(work, start, control);
    for (std::size_t lane = 0; lane < lanes_per_block && start + lane < weights.size(); ++lane) {
      totals[block] += Integer(sums[lane]) * weights[start + lane];
    }
  };
  constexpr double worth_threads = 2e6;
  if (plan_->cost < worth_threads) {
    for (std::size_t block = 0; block < totals.size(); ++block) sum_block(block);
  } else {
    jobs::for_each(control, "counting by bands", totals.size(), sum_block);
  }
  Integer total;
  for (const Integer& part : totals) total += part;
  return line_orders * total;
}

Result SparseCount::count_as_job(const Control& control) const {
  // Givens that clash leave an empty list, which proves with no term at all that the count is 0.
  int chosen = plan_->roles.stack_list(2);
  for (int i = 0; i < std::ssize(plan_->lists); ++i) {
    if (plan_->lists[i].chutes.empty()) chosen = i;
  }
  const ChuteList& list = plan_->lists[chosen];
  Result result;
  result.claim = Json::Object{{"count", "sudoku-completions"},
                              {"chute", fmt::format("{} {}", chosen < 3 ? "band" : "stack", chosen % 3 + 1)}};
  result.method = "band counts over the splits of the stacks";
  std::vector<Chute> chutes;
  for_each_chute(plan_->clues[chosen], plan_->present, [&](const Chute& chute) { chutes.push_back(chute); });
  Integer other_orders = 1;
  for (const ChuteList& other : plan_->lists) other_orders *= &other == &list ? 1 : other.line_orders;

  jobs::Job job("sudoku 3x3 completions", control);
  job.depends_on(result.claim.dump());
  job.depends_on(jobs::Words(plan_->grid.begin(), plan_->grid.end()));
  const BlockWork work = lay_out(plan_->lists, plan_->roles);
  const BlockSum block_sum = block_sum_kernel();
  const auto sum_block = [&](std::uint64_t block) {
    const LaneSums sums = block_sum(work, block * lanes_per_block, control);
    return jobs::Words(sums.begin(), sums.end());
  };
  const auto blocks =
      job.run_until_stopped({"counting by bands", block_count(list.classes.size()), sum_block});
  for (std::size_t i = 0; i < list.classes.size(); ++i) {
    if (const std::optional<jobs::Words>& sums = blocks[i / lanes_per_block]) {
      result.terms.push_back({chute_label(chutes[list.class_places[i]]),
                              list.class_sizes[i] * list.line_orders,
                              other_orders * (*sums)[i % lanes_per_block]});
    } else {
      ++result.unfinished_terms;
    }
  }
  return result;
}

}  // namespace nonet::enumerate
