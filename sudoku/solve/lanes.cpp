// A depth-first search in each lane of the vector registers. All lanes are swept together (lane_logic.hpp).
// Between sweeps, a lane that is stuck makes a guess, and one that is finished takes up its last untried
// guess, or else the next puzzle. When the puzzles run out, idle lanes take guesses from busy ones, so that
// even a single hard puzzle fills the registers.
#include "sudoku/solve/lanes.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <vector>

#include "core/simd_kernel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sudoku/solve/lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "sudoku/solve/lane_logic.hpp"
#include "sudoku/solve/lane_position.hpp"

HWY_BEFORE_NAMESPACE();
namespace nonet::sudoku::lanes::HWY_NAMESPACE {

constexpr LaneSet all_lanes = ~LaneSet{0} >> (32 - width);
// Guesses in a row without a solution. The hardest known proper puzzles need under a tenth of this.
constexpr std::uint32_t patience = 1 << 14;
constexpr unsigned sweeps_between_checks = 1 << 14;
// Where solutions are plentiful, nearly any guess leads to one. So each solution after a puzzle's first earns
// some hasty guesses, which neither wait for a lane to be stuck nor compare the cells.
constexpr int haste_per_solution = 24;
constexpr int most_haste = 512;

HWY_INLINE int first_lane(LaneSet set) { return std::countr_zero(set); }

class Search final : public Solver {
 public:
  // Written out so that the stacks are not zeroed: most of their pages are never touched.
  Search() {}

  void solve(const Batch& batch, const Control& control) override {
    batch_ = batch;
    next_puzzle_ = 0;
    busy_ = with_guesses_ = resumed_ = 0;
    haste_ = 0;
    std::fill_n(depth_, width, 0);
    std::fill_n(batch.counts, batch.size, 0);
    fruitless_guesses_.assign(batch.size, 0);
    for (unsigned sweeps = 1;; ++sweeps) {
      employ_idle_lanes();
      if (busy_ == 0) return;
      advance();
      if (sweeps % sweeps_between_checks == 0) control.check();
    }
  }

 private:
  void advance() {
    LaneSet stalled = 0;
    const Findings findings = positions_.sweep_all(stalled);
    const LaneSet alive = busy_ & lanes_where(hn::Eq(findings.fitting, splat(all_digits))) &
                          ~lanes_where(is_empty(findings.least));
    const Vector confined = findings.confined_in_bands + findings.confined_in_stacks;
    const LaneSet solved = alive & lanes_where(hn::Eq(confined, splat(everything_confined)));
    const LaneSet stuck = alive & ~solved & (haste_ > 0 ? stalled | ~resumed_ : stalled);
    const LaneSet finished = (busy_ & ~alive) | solved;
    resumed_ = 0;

    // All are copied first: a wide load of what was just stored in pieces would have to wait.
    for (LaneSet rest = stuck; rest != 0; rest &= rest - 1) {
      const int lane = first_lane(rest);
      positions_.get(lane, untried_[depth_[lane]][lane]);
    }
    for (LaneSet rest = stuck; rest != 0; rest &= rest - 1) guess(first_lane(rest));
    for (LaneSet rest = solved; rest != 0; rest &= rest - 1) record_solution(first_lane(rest));
    busy_ &= ~finished;
    for (LaneSet rest = finished & with_guesses_; rest != 0; rest &= rest - 1) {
      resume(first_lane(rest), first_lane(rest));
    }
  }

  void employ_idle_lanes() {
    for (LaneSet idle = all_lanes & ~busy_; idle != 0; idle &= idle - 1) {
      if (next_puzzle_ < batch_.size) {
        start(first_lane(idle), next_puzzle_++);
      } else if (with_guesses_ != 0) {
        resume(first_lane(idle), first_lane(with_guesses_));
      } else {
        return;
      }
    }
  }

  void start(int lane, std::size_t puzzle) {
    if (batch_.givens != nullptr) {
      read_givens(batch_.givens + cells * puzzle, incoming_);
    } else {
      std::memcpy(incoming_.entries, batch_.candidates[puzzle].data(), sizeof(Candidates));
    }
    occupy(lane, puzzle, incoming_);
  }

  // Gives `lane` the last untried guess of `owner`.
  void resume(int lane, int owner) {
    occupy(lane, puzzle_[owner], untried_[--depth_[owner]][owner]);
    with_guesses_ &= ~(LaneSet{depth_[owner] == 0} << owner);
    resumed_ |= LaneSet{1} << lane;
  }

  void occupy(int lane, std::size_t puzzle, const Position& position) {
    positions_.put(lane, position);
    puzzle_[lane] = puzzle;
    busy_ |= LaneSet{1} << lane;
  }

  // Tries a cell's lowest candidate. The copy of the position, just past the lane's stack, is kept without
  // it.
  void guess(int lane) {
    if ((busy_ >> lane & 1) == 0) return;
    const std::size_t puzzle = puzzle_[lane];
    if (++fruitless_guesses_[puzzle] > patience) {
      batch_.counts[puzzle] = gave_up;
      abandon(puzzle);
      return;
    }
    Position& other = untried_[depth_[lane]][lane];
    GuessChooser chooser(other);
    if (!chooser.has_open_cell()) return;  // The next sweep finds it solved or impossible.
    const int cell = haste_ > 0 ? chooser.first_cell() : chooser.best_cell();
    haste_ = std::max(haste_ - 1, 0);
    const unsigned digits = other.entries[cell];
    other.entries[cell] = digits & (digits - 1);
    *positions_.entry(lane, cell) = digits & -digits;
    ++depth_[lane];
    with_guesses_ |= LaneSet{1} << lane;
  }

  void record_solution(int lane) {
    if ((busy_ >> lane & 1) == 0) return;
    const std::size_t puzzle = puzzle_[lane];
    const std::uint64_t count = ++batch_.counts[puzzle];
    fruitless_guesses_[puzzle] = 0;
    if (count > 1) {
      haste_ = std::min(haste_ + haste_per_solution, most_haste);
    } else if (batch_.solutions != nullptr) {
      Position solved;
      positions_.get(lane, solved);
      write_solution(solved, batch_.solutions + cells * puzzle);
    }
    if (count == batch_.limit) abandon(puzzle);
  }

  // Ends the work of every lane that holds a part of this puzzle.
  void abandon(std::size_t puzzle) {
    LaneSet holders = 0;
    for (int lane = 0; lane < width; ++lane) holders |= LaneSet{puzzle_[lane] == puzzle} << lane;
    for (LaneSet rest = holders; rest != 0; rest &= rest - 1) depth_[first_lane(rest)] = 0;
    busy_ &= ~holders;
    with_guesses_ &= ~holders;
  }

  Positions positions_;
  // Only its cells are ever set.
  Position incoming_ = {};
  // Each guess settles a cell, so a stack is never deeper than 81.
  Position untried_[cells + 1][width];
  int depth_[width] = {};
  std::size_t puzzle_[width] = {};
  LaneSet busy_ = 0;
  LaneSet with_guesses_ = 0;
  // Not swept since they took up an untried guess. That is often nearly a solution, so they are not hurried.
  LaneSet resumed_ = 0;
  // How many guesses may still be hasty.
  int haste_ = 0;

  Batch batch_;
  std::size_t next_puzzle_ = 0;
  std::vector<std::uint32_t> fruitless_guesses_;
};

std::unique_ptr<Solver> make_search() { return std::make_unique<Search>(); }

}  // namespace nonet::sudoku::lanes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nonet::sudoku::lanes {

std::unique_ptr<Solver> make_solver() { return NONET_KERNEL(make_search)(); }

}  // namespace nonet::sudoku::lanes
#endif
