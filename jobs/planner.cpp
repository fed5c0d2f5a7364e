// A stage's cost is its number of units times the mean over a simple random sample. The interval is
// Student's, with the finite-population correction. Unit times are skewed to the right, where that interval
// falls short, so the first Cornish-Fisher term for the sample's skewness is added to its upper end.
#include "jobs/planner.hpp"

#include <algorithm>
#include <cmath>
#include <ctime>
#include <mutex>
#include <numeric>
#include <optional>
#include <unordered_map>
#include <unordered_set>

#include "core/limits.hpp"
#include "core/random.hpp"
#include "core/statistics.hpp"
#include "core/system.hpp"
#include "jobs/journal/format.hpp"
#include "jobs/threads.hpp"

namespace nonet::jobs {
namespace {

constexpr std::uint64_t least_sample = 8;
constexpr std::uint64_t most_sample = 200'000;
// A stage that the next one needs is finished if that takes no more than so many times the sample's time.
constexpr double patience = 20;

double processor_seconds(clockid_t clock = CLOCK_PROCESS_CPUTIME_ID) {
  timespec time = {};
  clock_gettime(clock, &time);
  return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
}

}  // namespace

Estimate estimate_total(const std::vector<double>& sample, double population) {
  const auto size = static_cast<double>(sample.size());
  const double sum = std::accumulate(sample.begin(), sample.end(), 0.0);
  if (size >= population) return {sum, sum, sum};
  const double mean = sum / size;
  double squares = 0;
  double cubes = 0;
  for (const double value : sample) {
    squares += std::pow(value - mean, 2);
    cubes += std::pow(value - mean, 3);
  }
  const double error = std::sqrt(squares / (size - 1) / size * (1 - size / population));
  const double skewness = cubes > 0 ? cubes / size / std::pow(squares / size, 1.5) : 0;
  const double t = student_quantile(size - 1);
  const double skew_term = skewness * (2 * t * t + 1) / (6 * std::sqrt(size));
  return {population * mean, std::max(sum, population * (mean - t * error)),
          population * (mean + (t + skew_term) * error)};
}

// The timed units of one stage.
class Planner::Trial {
 public:
  Trial(Planner& planner, const Stage& timed, Take take)
      : stage(timed),
        planner_(planner),
        take_(std::move(take)),
        random_(planner.seed_, planner.stages_.size()),
        began_(processor_seconds()) {}
  Trial(const Trial&) = delete;
  Trial& operator=(const Trial&) = delete;
  ~Trial() { planner_.staged_seconds_ += processor_seconds() - began_; }

  // Every unit that is drawn is finished, so that long ones are not left out.
  void sample() {
    const Control& control = planner_.control_;
    const double deadline = steady_seconds() + planner_.sample_seconds_;
    control.report({stage.name, 0, stage.units});
    const std::uint64_t threads = std::min<std::uint64_t>(thread_count(control), stage.units);
    const double peak_before = peak_bytes();
    for_each(control, "", threads, [&](std::uint64_t) {
      while (const std::optional<std::uint64_t> unit = draw(deadline)) time(*unit);
    });
    if (stage.units > 1) charge_threads(peak_bytes() - peak_before, threads);
  }

  void finish() {
    for_each(planner_.control_, stage.name, stage.units, [&](std::uint64_t unit) {
      if (!drawn_.contains(unit)) time(unit);
    });
  }

  const Stage& stage;
  std::vector<double> seconds;
  double output_bytes = 0;

 private:
  // Memory that the sample added is taken for the threads' own, but for the outputs and this class's lists.
  void charge_threads(double growth, std::uint64_t threads) {
    constexpr double bytes_per_draw = 128;
    const auto draws = static_cast<double>(drawn_.size());
    const double own = std::max(0.0, growth - 2 * output_bytes - bytes_per_draw * draws);
    planner_.all_threads_bytes_ += own;
    planner_.thread_bytes_ += own / std::min(static_cast<double>(threads), draws);
  }

  // Fisher and Yates's shuffle, storing only the places that it has changed.
  std::optional<std::uint64_t> draw(double deadline) {
    planner_.control_.check();
    const std::lock_guard lock(mutex_);
    const std::uint64_t count = drawn_.size();
    if (count == std::min(stage.units, most_sample)) return {};
    if (count >= least_sample && steady_seconds() >= deadline) return {};
    const auto at = [&](std::uint64_t place) -> std::uint64_t& {
      return moved_.try_emplace(place, place).first->second;
    };
    std::swap(at(count), at(count + random_.below(stage.units - count)));
    drawn_.insert(at(count));
    return at(count);
  }

  void time(std::uint64_t unit) {
    // A lone unit may spread over all the threads.
    const clockid_t clock = stage.units == 1 ? CLOCK_PROCESS_CPUTIME_ID : CLOCK_THREAD_CPUTIME_ID;
    const double began = processor_seconds(clock);
    Words output = stage.work(unit);
    const double spent = processor_seconds(clock) - began;
    const std::lock_guard lock(mutex_);
    seconds.push_back(spent);
    output_bytes += static_cast<double>(RecordHead::bytes + 8 * output.size());
    take_(unit, std::move(output));
  }

  Planner& planner_;
  Take take_;
  Random random_;
  double began_;
  std::mutex mutex_;
  std::unordered_map<std::uint64_t, std::uint64_t> moved_;
  std::unordered_set<std::uint64_t> drawn_;
};

Planner::Planner(const Control& control, double seconds, std::uint64_t seed)
    : control_(control), sample_seconds_(seconds), seed_(seed), began_(processor_seconds()) {}

std::uint64_t Planner::run(std::string_view /*identity*/, const Stage& stage, Role role, const Take& take) {
  Trial trial(*this, stage, take);
  trial.sample();
  if (role == Role::feeds && trial.seconds.size() < stage.units) {
    const double whole = estimate_total(trial.seconds, static_cast<double>(stage.units)).value;
    complete_ = whole / thread_count(control_) <= std::max(60.0, patience * sample_seconds_);
    if (complete_) trial.finish();
  }
  add_cost(trial, 1);
  if (role == Role::last || !complete_) throw PartDone();
  if (role == Role::check) skipped_checks = true;
  return stage.units;
}

std::vector<Words> Planner::project(const Stage& stage, double scale) {
  std::vector<Words> outputs;
  Trial trial(*this, stage,
              [&](std::uint64_t /*unit*/, Words output) { outputs.push_back(std::move(output)); });
  trial.sample();
  add_cost(trial, scale);
  stages_.back().stand_in = true;
  return outputs;
}

void Planner::add_cost(const Trial& trial, double scale) {
  StageCost cost{trial.stage.name, trial.stage.units, trial.seconds.size()};
  if (cost.sampled > 0) {
    const auto units = static_cast<double>(cost.units);
    const Estimate total = estimate_total(trial.seconds, units);
    cost.seconds = {scale * total.value, scale * total.low, scale * total.high};
    cost.longest_seconds = scale * *std::max_element(trial.seconds.begin(), trial.seconds.end());
    cost.output_bytes = trial.output_bytes * units / static_cast<double>(cost.sampled);
    unmade_bytes_ += cost.output_bytes - trial.output_bytes;
  }
  cost.memory = memory();
  stages_.push_back(std::move(cost));
}

void Planner::note_memory(double shared_bytes, double bytes_per_thread) {
  const Memory before = declared_.value_or(Memory());
  declared_ = {std::max(before.shared, shared_bytes), std::max(before.per_thread, bytes_per_thread)};
}

double Planner::setup_seconds() const {
  return std::max(0.0, processor_seconds() - began_ - staged_seconds_);
}

double Planner::bytes() const {
  const double peak = peak_bytes();
  if (!declared_) return peak + unmade_bytes_;
  return std::max(peak, declared_->shared + declared_->per_thread * thread_count(control_));
}

Memory Planner::memory() const {
  const double shared = peak_bytes() - all_threads_bytes_;
  if (!declared_) return {shared + unmade_bytes_, thread_bytes_};
  return {std::max(shared, declared_->shared), std::max(thread_bytes_, declared_->per_thread)};
}

}  // namespace nonet::jobs
