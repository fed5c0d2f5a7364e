// Attempt number k draws everything from its own random stream, and the puzzles are those of the successful
// attempts in order of k. So it does not matter how attempts are grouped, or shared among threads.
#include "sudoku/generate/generator.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/errors.hpp"
#include "jobs/threads.hpp"
#include "sudoku/generate/attempt.hpp"
#include "sudoku/solve/solver.hpp"

namespace nonet::sudoku {
namespace {

// Enough attempts side by side to keep the lanes of the 9x9 solver full.
constexpr std::uint64_t attempts_in_lanes = 256;
constexpr std::uint64_t groups_per_thread = 8;

std::uint64_t default_tries(const Recipe& recipe) {
  if (is_plain_9x9(recipe.board)) return 150'000;
  const std::uint64_t cells = std::max(recipe.board.cell_count(), 64);
  // A symmetric minimal puzzle on a large board can take a few whole attempts.
  return std::max<std::uint64_t>(30'000'000 / (cells * cells), recipe.minimal ? 3000 : 1);
}

class Generator {
 public:
  Generator(const Recipe& recipe, std::uint64_t seed, const Control& control)
      : plan_(recipe),
        seed_(seed),
        control_(control),
        most_tries_(recipe.most_tries > 0 ? recipe.most_tries : default_tries(recipe)) {}

  void run(std::uint64_t count, const PuzzleVisitor& visit) {
    control_.report({"puzzles", 0, count});
    while (made_ < count) {
      for (const std::vector<Attempt>& group : run_wave(count - made_)) {
        if (group.empty()) throw Stopped(fmt::format("{} of {} puzzles were made", made_, count));
        for (const Attempt& attempt : group) {
          take(attempt, visit);
          if (made_ == count) return;
        }
      }
      control_.report({"puzzles", made_, count});
    }
  }

 private:
  // About as many attempts as it will take, at the rate so far. A stop leaves groups empty.
  std::vector<std::vector<Attempt>> run_wave(std::uint64_t missing) const {
    const std::uint64_t threads = jobs::thread_count(control_);
    const std::uint64_t largest_group = is_plain_9x9(plan_.recipe.board) ? attempts_in_lanes : 1;
    const std::uint64_t most = threads * groups_per_thread * largest_group;
    // Waves grow by steps, so that the first puzzles come soon even if each is slow to make.
    const std::uint64_t attempts =
        std::min({std::min(missing, most) * ((attempts_ + 1) / (made_ + 1)), threads + attempts_, most});
    const std::uint64_t group_size = std::clamp<std::uint64_t>(attempts / threads, 1, largest_group);
    std::vector<std::vector<Attempt>> groups((attempts + group_size - 1) / group_size);
    jobs::for_each_until_stopped(control_, "", groups.size(), [&](std::uint64_t group) {
      const std::uint64_t first = group * group_size;
      groups[group] = run_group(attempts_ + first, std::min(group_size, attempts - first));
    });
    return groups;
  }

  std::vector<Attempt> run_group(std::uint64_t first, std::uint64_t size) const {
    std::vector<Attempt> attempts;
    attempts.reserve(size);
    for (std::uint64_t number = first; number < first + size; ++number) {
      Random random(seed_, number);
      const Recipe& recipe = plan_.recipe;
      Grid solution =
          recipe.solution.empty() ? random_full_grid(recipe.board, random, control_) : recipe.solution;
      attempts.emplace_back(plan_, std::move(solution), random);
    }
    finish_attempts(plan_.recipe.board, attempts, control_);
    return attempts;
  }

  void take(const Attempt& attempt, const PuzzleVisitor& visit) {
    ++attempts_;
    if (attempt.succeeded()) {
      visit(attempt.puzzle(), attempt.solution());
      ++made_;
      fruitless_tries_ = 0;
      return;
    }
    fruitless_tries_ += attempt.tries();
    // Once there is one such puzzle, a long wait for the next is only bad luck.
    const std::uint64_t patience = made_ == 0 ? most_tries_ : 4 * most_tries_;
    if (fruitless_tries_ < patience || control_.force || control_.has_time_limit()) return;
    throw InputError(
        fmt::format("found no {} in {} tries; ask for another kind, or go on with --time-limit or --force",
                    description(), fruitless_tries_));
  }

  // "minimal puzzle with half-turn symmetry and 17 to 18 clues"
  std::string description() const {
    const Recipe& recipe = plan_.recipe;
    std::string text = recipe.minimal ? "minimal puzzle" : "puzzle";
    if (!recipe.solution.empty()) text += " of this grid";
    if (!recipe.demand.empty()) text += " " + recipe.demand;
    const bool symmetric = recipe.symmetry != "none";
    if (symmetric) text += fmt::format(" with {} symmetry", recipe.symmetry);
    if (recipe.fewest_clues == 0 && recipe.most_clues == recipe.board.cell_count()) return text;
    text += symmetric ? " and " : " with ";
    if (recipe.fewest_clues < recipe.most_clues) text += fmt::format("{} to ", recipe.fewest_clues);
    return text + fmt::format("{} clues", recipe.most_clues);
  }

  Plan plan_;
  std::uint64_t seed_;
  const Control& control_;
  std::uint64_t most_tries_;
  std::uint64_t attempts_ = 0;
  std::uint64_t made_ = 0;
  std::uint64_t fruitless_tries_ = 0;
};

}  // namespace

void generate(const Recipe& recipe, std::uint64_t seed, std::uint64_t count, const PuzzleVisitor& visit,
              const Control& control) {
  Generator(recipe, seed, control).run(count, visit);
}

}  // namespace nonet::sudoku
