// Backtracking: take a set from the first list, and strike out what it meets in the others. Once every list
// is down to 64 sets, each becomes one word with a bit for each set, and the rest of the search goes a level
// at a time, which avoids branches that no processor could predict. Every choice is counted as one bit, so
// no sum can overflow.
#include "verify/disjoint_choices.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <tuple>

#include "core/simd_kernel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "verify/disjoint_choices.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// Plain code, compiled for each path to get its instructions for bits.
HWY_BEFORE_NAMESPACE();
namespace nonet::verify::HWY_NAMESPACE {
namespace {

constexpr std::size_t word_lists = 6;
constexpr std::size_t word_bits = 64;

// The sets still open in each of the first `Lists` lists.
template <std::size_t Lists>
using Open = std::array<std::uint64_t, Lists>;

CellSets missing(const CellSets& sets, std::uint64_t cells) {
  CellSets kept(sets.size());
  std::size_t count = 0;
  for (const std::uint64_t set : sets) {
    kept[count] = set;
    count += (set & cells) == 0 ? 1 : 0;
  }
  kept.resize(count);
  return kept;
}

class WordSearch {
 public:
  std::uint64_t count(const std::vector<CellSets>& lists) {
    std::array<Open<word_lists>, word_bits> holding{};
    Open<word_lists> all{};
    for (std::size_t list = 0; list < word_lists; ++list) {
      for (std::size_t i = 0; i < lists[list].size(); ++i) {
        Open<word_lists> missed = all;
        for (std::uint64_t cells = lists[list][i]; cells != 0; cells &= cells - 1) {
          Open<word_lists>& holders = holding[std::countr_zero(cells)];
          for (std::size_t earlier = 0; earlier < word_lists; ++earlier) missed[earlier] &= ~holders[earlier];
          holders[list] |= std::uint64_t{1} << i;
        }
        missed_[list][i] = missed;
        all[list] |= std::uint64_t{1} << i;
      }
    }
    if (all.back() == 0) return 0;
    return count_level<word_lists>(&all, 1);
  }

 private:
  // Takes one set from the last list of each state in every pass, until none has any left.
  template <std::size_t Lists>
  std::uint64_t count_level(Open<Lists>* states, std::size_t count) {
    std::vector<Open<Lists - 1>>& room = std::get<Lists - 2>(levels_);
    std::size_t children = 0;
    std::uint64_t total = 0;
    while (count > 0) {
      if (room.size() < children + count) room.resize(2 * (children + count));
      Open<Lists - 1>* next = room.data();
      std::size_t unfinished = 0;
      for (std::size_t i = 0; i < count; ++i) {
        const std::uint64_t last = states[i][Lists - 1];
        const Open<word_lists>& missed = missed_[Lists - 1][std::countr_zero(last)];
        bool alive = true;
        for (std::size_t list = 0; list < Lists - 1; ++list) {
          const std::uint64_t before = states[i][list];
          const std::uint64_t open = before & missed[list];
          states[unfinished][list] = before;
          if constexpr (Lists == 2)
            total += std::popcount(open);
          else
            next[children][list] = open;
          alive &= open != 0;
        }
        if constexpr (Lists > 2) children += alive ? 1 : 0;
        states[unfinished][Lists - 1] = last & (last - 1);
        unfinished += (last & (last - 1)) != 0 ? 1 : 0;
      }
      count = unfinished;
    }
    if constexpr (Lists > 2) total = count_level<Lists - 1>(room.data(), children);
    return total;
  }

  // For each set, those of the earlier lists that it misses.
  std::array<std::array<Open<word_lists>, word_bits>, word_lists> missed_{};
  std::tuple<std::vector<Open<1>>, std::vector<Open<2>>, std::vector<Open<3>>, std::vector<Open<4>>,
             std::vector<Open<5>>>
      levels_;
};

std::uint64_t count_choices(std::vector<CellSets> lists, WordSearch& words, const Control& control) {
  // The shortest list goes last, and is taken first.
  std::sort(lists.begin(), lists.end(),
            [](const CellSets& a, const CellSets& b) { return a.size() > b.size(); });
  if (lists.empty()) return 1;
  if (lists.size() <= word_lists && lists.front().size() <= word_bits) {
    // A list that offers only the empty set changes nothing.
    lists.resize(word_lists, CellSets{0});
    return words.count(lists);
  }
  control.check();
  std::uint64_t total = 0;
  for (const std::uint64_t set : lists.back()) {
    std::vector<CellSets> rest;
    for (std::size_t i = 0; i + 1 < lists.size(); ++i) rest.push_back(missing(lists[i], set));
    total += count_choices(std::move(rest), words, control);
  }
  return total;
}

}  // namespace

std::uint64_t count_disjoint(const std::vector<CellSets>& lists, const Control& control) {
  WordSearch words;
  return count_choices(lists, words, control);
}

}  // namespace nonet::verify::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nonet::verify {

std::uint64_t count_disjoint_choices(const std::vector<CellSets>& lists, const Control& control) {
  return NONET_KERNEL(count_disjoint)(lists, control);
}

}  // namespace nonet::verify
#endif
