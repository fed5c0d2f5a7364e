#include "jobs/job.hpp"

#include <fmt/core.h>

#include <mutex>

#include "core/errors.hpp"
#include "core/limits.hpp"
#include "core/supervision.hpp"
#include "core/text.hpp"
#include "jobs/runner.hpp"
#include "jobs/threads.hpp"

namespace nonet::jobs {
namespace {

constexpr UInt128 word_base = UInt128{1} << 64;

Runner* runner_of(const Control& control) { return inside_loop() ? nullptr : Supervision::runner(control); }

std::uint64_t run_stage(const std::string& identity, const Control& control, const Stage& stage, Role role,
                        const Take& take) {
  if (Runner* runner = runner_of(control)) {
    if (role == Role::last && runner->preliminaries > 0) role = Role::feeds;
    return runner->run(identity, stage, role, take);
  }
  std::mutex mutex;
  return for_each_until_stopped(control, stage.name, stage.units, [&](std::uint64_t unit) {
    Words output = stage.work(unit);
    const std::lock_guard lock(mutex);
    take(unit, std::move(output));
  });
}

// An identity may end in a claim's JSON, which can run to pages.
std::string name_in(std::string_view identity) {
  return std::string(trim(identity.substr(0, identity.find('{'))));
}

void require_all(const std::string& identity, const Stage& stage, std::uint64_t finished) {
  if (finished == stage.units) return;
  throw Stopped(fmt::format("{}: stage '{}' finished {} of {} units", name_in(identity), stage.name, finished,
                            stage.units));
}

}  // namespace

void Job::depends_on(std::string_view text) {
  if (Runner* runner = runner_of(control_)) runner->history.add(text);
}

void Job::depends_on(const Words& words) {
  if (Runner* runner = runner_of(control_)) runner->history.add(words.data(), words.size());
}

void Job::depends_on(std::string_view text, const TextForPath& text_for) {
  if (Runner* runner = runner_of(control_)) runner->history.add_by_path(text, text_for);
}

void Job::needs_memory(double bytes, double bytes_per_thread) {
  if (Runner* runner = runner_of(control_)) runner->note_memory(bytes, bytes_per_thread);
  require_affordable(control_, name_in(identity_), 0, bytes + bytes_per_thread * thread_count(control_));
}

void Job::will_need_memory(double bytes, double bytes_per_thread) {
  if (const Runner* runner = runner_of(control_); runner != nullptr && runner->runs_chosen_stages) return;
  require_affordable(control_, name_in(identity_), 0, bytes + bytes_per_thread * thread_count(control_));
}

std::vector<Words> Job::run(const Stage& stage) {
  std::vector<Words> outputs(stage.units);
  stream(stage, [&](std::uint64_t unit, Words output) { outputs[unit] = std::move(output); });
  return outputs;
}

void Job::stream(const Stage& stage, const Take& take) {
  const Role role = stage.last ? Role::last : Role::feeds;
  require_all(identity_, stage, run_stage(identity_, control_, stage, role, take));
}

std::vector<std::optional<Words>> Job::run_until_stopped(const Stage& stage) {
  std::vector<std::optional<Words>> outputs(stage.units);
  run_stage(identity_, control_, stage, Role::last,
            [&](std::uint64_t unit, Words output) { outputs[unit] = std::move(output); });
  return outputs;
}

void Job::count_terms(const std::string& stage_name, Result& result,
                      const std::function<Integer(std::size_t)>& count) {
  if (Runner* runner = runner_of(control_)) {
    for (const Term& term : result.terms) runner->history.add(term.label).add(term.weight.str());
  }
  const auto outputs = run_until_stopped(
      {stage_name, result.terms.size(), [&](std::uint64_t term) { return to_words(count(term)); }});
  std::vector<Term> finished;
  for (std::size_t term = 0; term < outputs.size(); ++term) {
    if (!outputs[term]) continue;
    finished.push_back(std::move(result.terms[term]));
    finished.back().count = from_words(*outputs[term]);
  }
  result.unfinished_terms += outputs.size() - finished.size();
  result.terms = std::move(finished);
}

void Job::check(const std::string& stage_name, std::uint64_t units,
                const std::function<void(std::uint64_t)>& test) {
  const Stage stage{stage_name, units, [&](std::uint64_t unit) {
                      test(unit);
                      return Words{};
                    }};
  const auto ignore = [](std::uint64_t /*unit*/, const Words& /*output*/) {};
  require_all(identity_, stage, run_stage(identity_, control_, stage, Role::check, ignore));
}

bool Job::planning() const { return Supervision::planning(control_) && runner_of(control_) != nullptr; }

std::vector<Words> Job::project(const Stage& stage, double scale) {
  if (!planning()) throw std::logic_error("a projection outside a plan");
  return Supervision::runner(control_)->project(stage, scale);
}

void Job::end_plan() {
  if (!planning()) throw std::logic_error("the end of a plan outside a plan");
  throw PartDone();
}

Preliminary::Preliminary(const Control& control) : runner_(runner_of(control)) {
  if (runner_ != nullptr) ++runner_->preliminaries;
}

Preliminary::~Preliminary() {
  if (runner_ != nullptr) --runner_->preliminaries;
}

Words to_words(Integer value) {
  if (value < 0) throw std::logic_error("a unit's output is negative");
  Words words;
  for (; value != 0; value /= word_base) words.push_back(*(value % word_base).to_uint64());
  return words;
}

Integer from_words(const Words& words) {
  Integer value;
  for (std::size_t i = words.size(); i > 0; --i) value = value * word_base + words[i - 1];
  return value;
}

}  // namespace nonet::jobs
