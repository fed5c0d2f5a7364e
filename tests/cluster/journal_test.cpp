#include <sys/file.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <thread>

#include "core/files.hpp"
#include "core/random.hpp"
#include "core/supervision.hpp"
#include "core/text.hpp"
#include "jobs/journal/format.hpp"
#include "jobs/planner.hpp"
#include "jobs/share.hpp"
#include "tests/cluster/toy_job.hpp"
#include "tests/support/test.hpp"

namespace nonet::test {
namespace {

std::string whole_journal() {
  const std::string path = scratch_path("whole");
  ToyJob().run({.journal = path});
  return read_bytes(path);
}

std::uint64_t units_in(const std::string& journal) {
  std::uint64_t done = 0;
  for (const JournalStatus::Stage& stage : journal_status({journal}).stages) done += stage.done;
  return done;
}

std::vector<std::string> run_shards(const std::string& name, std::uint64_t count) {
  std::vector<std::string> journals;
  for (std::uint64_t index = 0; index < count; ++index) {
    journals.push_back(scratch_path(name + std::to_string(index)));
    ToyJob job;
    REQUIRE_FALSE(job.run({.journal = journals.back(), .shard = Shard{index, count}}).has_answer);
    REQUIRE(job.answer == 0);
  }
  return journals;
}

TEST_CASE("a journal cut at any byte resumes with just the units that it lacks") {
  const std::string whole = whole_journal();
  std::uint64_t before = 0;
  for (std::size_t length = 0; length <= whole.size(); ++length) {
    INFO("cut at " << length);
    const std::string path = scratch_file("cut", whole.substr(0, length));
    const std::uint64_t held = units_in(path);
    REQUIRE((held == before || held == before + 1));
    before = held;
    ToyJob job;
    REQUIRE(job.run({.journal = path}).has_answer);
    REQUIRE(job.answer == ToyJob::right_answer);
    REQUIRE(job.units_run == ToyJob::all_units - held);
    REQUIRE(read_bytes(path).starts_with(whole.substr(0, length)));
    REQUIRE(journal_status({path}).complete);
    REQUIRE(journal_status({path}).damage.empty());
  }
  CHECK(before == ToyJob::all_units);
}

TEST_CASE("a changed, lost or added byte is reported, and costs at most one unit") {
  const std::string whole = whole_journal();
  const std::size_t header = whole.find('\n') + 1;
  Random random(1);
  for (std::size_t place = header; place + 48 < whole.size(); ++place) {
    std::string damaged = whole;
    const std::uint64_t kind = random.below(3);
    if (kind == 0) damaged[place] = static_cast<char>(damaged[place] ^ (1 + random.below(255)));
    if (kind == 1) damaged.erase(place, 1);
    if (kind == 2) damaged.insert(place, "?");
    INFO("damage " << kind << " at " << place);
    const std::string path = scratch_file("damaged", damaged);
    ToyJob job;
    job.run({.journal = path});
    REQUIRE(job.answer == ToyJob::right_answer);
    REQUIRE(job.units_run <= 1);
    REQUIRE(contains(join(job.notes, "\n"), "are damaged"));
    REQUIRE(ToyJob().merge({path}).empty());
  }
}

TEST_CASE("a file that is not this job's journal is refused and left as it was") {
  const std::string whole = whole_journal();
  const auto refusal = [](const std::string& content, const std::string& problem,
                          const std::string& classes) {
    const std::string path = scratch_file("refused", content);
    ToyJob job;
    job.classes = classes;
    std::string message = input_error([&] { job.run({.problem = problem, .journal = path}); });
    REQUIRE(read_bytes(path) == content);
    REQUIRE(job.units_run == 0);
    return message;
  };
  const std::string torn = whole.substr(0, whole.size() / 2);
  CHECK(contains(refusal(torn, "other", "a b c"), "another job: 'toy', not 'other'"));
  CHECK(contains(refusal(torn, "toy", "a c b"), "the list of classes"));
  CHECK(contains(refusal("my thesis", "toy", "a b c"), "not a journal"));
  CHECK(contains(refusal("nonet-journal 2 later\n", "toy", "a b c"), "version '2'"));
  for (std::size_t place = 0; place <= whole.find('\n'); ++place) {
    std::string damaged = whole;
    damaged[place] ^= 1;
    REQUIRE_FALSE(refusal(damaged, "toy", "a b c").empty());
  }
}

TEST_CASE("a journal in use is refused") {
  const std::string path = scratch_path("busy");
  std::string message;
  Control control;
  run_job({.problem = "toy", .journal = path}, control,
          [&] { message = input_error([&] { ToyJob().run({.journal = path}); }); });
  CHECK(contains(message, "in use by another process"));
}

// What another node sees of this process's locks, where each holds on one node only.
void drop_locks() {
  for (int file = 3; file < 1024; ++file) flock(file, LOCK_UN);
}

TEST_CASE("two writers that miss each other's lock lose no unit") {
  std::uint64_t in_second_share = 0;
  for (const std::uint64_t units : {ToyJob::check_units, ToyJob::sum_units}) {
    for (std::uint64_t unit = 0; unit < units; ++unit) in_second_share += jobs::Share::owner(unit, 2);
  }
  // The second starts and ends within some unit of the first, and does either the same share or the other.
  for (int moment = 0; moment < 5; ++moment) {
    for (const std::uint64_t share : {0, 1}) {
      INFO("share " << share << " at unit " << moment);
      const std::string path = scratch_file("shared", "");
      ToyJob first;
      ToyJob second;
      int units = 0;
      first.meanwhile = [&] {
        if (units++ != moment) return;
        drop_locks();
        std::thread([&] { second.run({.journal = path, .shard = Shard{share, 2}}); }).join();
      };
      first.run({.journal = path, .shard = Shard{0, 2}});
      REQUIRE(second.units_run > 0);
      CHECK(contains(join(first.notes, "\n"), "another process wrote"));
      CHECK(journal_status({path}).damage.empty());
      ToyJob rest;
      rest.run({.journal = path});
      CHECK(rest.units_run == (share == 0 ? in_second_share : 0));
      CHECK(rest.answer == ToyJob::right_answer);
    }
  }
}

TEST_CASE("a writer keeps what another has written since it read the journal") {
  const std::string whole = whole_journal();
  for (const std::size_t length : {std::size_t{0}, std::size_t{20}, whole.size() / 2, whole.size() - 60}) {
    for (const std::string other : {"toy", "other"}) {
      if (other != "toy" && length > 20) continue;
      INFO(other << " after " << length << " bytes");
      const std::string path = scratch_file("late", whole.substr(0, length));
      ToyJob slow;
      std::string written;
      const auto run = [&] {
        run_job({.problem = "toy", .journal = path}, slow.control, [&] {
          drop_locks();
          ToyJob().run({.problem = other, .journal = path});
          written = read_bytes(path);
          slow.compute();
        });
      };
      if (other == "toy") {
        run();
        CHECK(slow.answer == ToyJob::right_answer);
        CHECK(read_bytes(path).starts_with(written));
      } else {
        CHECK(contains(input_error(run), "another job has just taken"));
        CHECK(read_bytes(path) == written);
      }
      CHECK(journal_status({path}).damage.empty());
      CHECK(ToyJob().merge({path}).empty());
    }
  }
}

TEST_CASE("a record that begins with the last byte of a torn one is kept") {
  const auto record = [](std::uint64_t unit, const jobs::Words& output) {
    std::string bytes;
    jobs::append_record(bytes, {jobs::RecordKind::unit, 1, unit, 0, 1, jobs::hash_of(output)}, output);
    return bytes;
  };
  const std::string second = record(1, {7});
  std::string first = record(0, {std::uint64_t{static_cast<unsigned char>(second[0])} << 56});
  first.pop_back();
  const std::string path = scratch_file("overlap", jobs::header_line({"toy", {}}) + first + second);
  CHECK(ToyJob().run({.journal = path}).units_found == 2);
}

TEST_CASE("a shard whose journal is deleted under it fails, and a whole run still answers") {
  const std::string path = scratch_path("deleted");
  ToyJob shard;
  ToyJob whole;
  shard.meanwhile = whole.meanwhile = [&] { std::filesystem::remove(path); };
  CHECK(contains(input_error([&] { shard.run({.journal = path, .shard = Shard{0, 2}}); }), "was deleted"));
  CHECK(whole.run({.journal = path}).has_answer);
}

TEST_CASE("shards merge to the answer, whatever their number and threads") {
  for (const std::uint64_t count : {1, 2, 3, 7, 12}) {
    std::vector<std::string> journals = run_shards("of" + std::to_string(count) + "-", count);
    std::reverse(journals.begin(), journals.end());
    journals.push_back(journals.back());
    ToyJob merged(3);
    CHECK(merged.merge(journals).empty());
    CHECK(merged.answer == ToyJob::right_answer);
    CHECK(merged.units_run == 0);
  }
}

TEST_CASE("a merge names what is missing, in conflict or foreign") {
  const std::vector<std::string> shards = run_shards("third", 3);
  CHECK(contains(ToyJob().merge({shards[0], shards[2]}), "shard 1/3 is missing"));
  CHECK(contains(ToyJob().merge({shards[1]}), "shards 0/3, 2/3 are missing"));
  const std::string bytes = read_bytes(shards[1]);
  const std::string torn = scratch_file("torn", bytes.substr(0, bytes.size() - 1));
  CHECK(
      contains(ToyJob().merge({shards[0], torn, shards[2]}), "lacks 1 of 10 units: shard 1/3 is unfinished"));

  ToyJob faulty;
  faulty.fault = 1;
  faulty.run({.journal = scratch_path("faulty"), .shard = Shard{0, 2}});
  CHECK(contains(ToyJob().merge({shards[0], shards[1], shards[2], scratch_path("faulty")}), "conflict"));

  ToyJob relabelled;
  relabelled.classes = "c b a";
  CHECK(contains(relabelled.merge(shards), "another job"));
  relabelled.run({.journal = scratch_path("relabelled"), .shard = Shard{1, 3}});
  CHECK(contains(ToyJob().merge({shards[0], scratch_path("relabelled"), shards[2]}), "different jobs"));
}

TEST_CASE("through a work folder each unit of each stage is run once") {
  const std::string folder = scratch_path("work");
  CHECK(contains(input_error([&] { ToyJob().run({.work_folder = folder, .stage = 2}); }),
                 "stage 0 ('table') lacks"));
  std::uint64_t units_run = 0;
  for (std::uint64_t stage = 0; stage < 3; ++stage) {
    CHECK_FALSE(journal_status({folder}).complete);
    CHECK_FALSE(ToyJob().merge({folder}).empty());
    for (std::uint64_t index = 0; index < stage + 2; ++index) {
      ToyJob job;
      const std::string elsewhere = index == 0 ? scratch_path("own" + std::to_string(stage)) : "";
      job.run(
          {.journal = elsewhere, .shard = Shard{index, stage + 2}, .work_folder = folder, .stage = stage});
      units_run += job.units_run;
    }
  }
  CHECK(units_run == ToyJob::all_units);
  CHECK(journal_status({folder}).complete);
  ToyJob merged;
  CHECK(merged.merge({folder}).empty());
  CHECK(merged.answer == ToyJob::right_answer);
}

TEST_CASE("a range of stages is one run, and another cut of the stages redoes nothing") {
  const std::string folder = scratch_path("ranges");
  const auto units_run = [&](std::uint64_t first, std::uint64_t last, Shard shard) {
    ToyJob job;
    job.run({.shard = shard, .work_folder = folder, .stage = last, .first_stage = first});
    return job.units_run.load();
  };
  CHECK(contains(input_error([&] { units_run(1, 2, {}); }), "stage 0 ('table') lacks"));
  CHECK(units_run(0, 1, {}) == ToyJob::table_units + ToyJob::check_units);
  CHECK(units_run(1, 2, {0, 2}) == ToyJob::sum_units / 2);
  CHECK(units_run(2, 2, {0, 3}) + units_run(2, 2, {1, 3}) + units_run(2, 2, {2, 3}) == ToyJob::sum_units / 2);
  CHECK(units_run(0, 2, {0, 5}) == 0);
  ToyJob merged;
  CHECK(merged.merge({folder}).empty());
  CHECK(merged.answer == ToyJob::right_answer);
}

TEST_CASE("a run of early stages is not refused for the memory of later ones") {
  Control control;
  const Computation computation = [&] {
    jobs::Job job("growing", control);
    job.will_need_memory(1e15);
    job.check("small", 1, [](std::uint64_t /*unit*/) {});
    job.needs_memory(1e15);
    job.check("vast", 1, [](std::uint64_t /*unit*/) {});
  };
  const std::string folder = scratch_path("growing");
  CHECK(contains(input_error([&] { run_job({.work_folder = folder}, control, computation); }), "of memory"));
  CHECK(run_job({.work_folder = folder, .stage = 0}, control, computation).units_computed == 1);
  CHECK(contains(input_error([&] { run_job({.work_folder = folder, .stage = 1}, control, computation); }),
                 "of memory"));
  const Plan plan = plan_job({.seconds = 0}, control, computation);
  CHECK(plan.stages.at(0).shared_bytes < 1e12);
  CHECK(plan.stages.at(1).shared_bytes == 1e15);
}

TEST_CASE("shares are level, even where the costs repeat with their number") {
  constexpr std::uint64_t count = 8;
  std::vector<int> units(count);
  std::vector<int> costly(count);
  for (std::uint64_t unit = 0; unit < 8000; ++unit) {
    ++units[jobs::Share::owner(unit, count)];
    if (unit % count == 0) ++costly[jobs::Share::owner(unit, count)];
  }
  CHECK(units == std::vector<int>(count, 1000));
  CHECK(*std::max_element(costly.begin(), costly.end()) < 160);
}

TEST_CASE("preliminary counts are whole in every shard, and nested jobs are not stages") {
  Control control;
  std::uint64_t answer = 0;
  const auto sum = [&](const std::string& name, const std::function<std::uint64_t()>& each) {
    std::uint64_t total = 0;
    const auto work = [&](std::uint64_t /*unit*/) { return jobs::Words{each()}; };
    for (const jobs::Words& words : jobs::Job(name, control).run({name, 4, work, true})) total += words[0];
    return total;
  };
  const Computation computation = [&] {
    const std::uint64_t first = [&] {
      const jobs::Preliminary preliminary(control);
      return sum("first", [] { return 1; });
    }();
    answer = sum("second", [&] { return sum("nested", [&] { return first; }); });
  };
  const std::vector<std::string> journals = {scratch_path("p0"), scratch_path("p1")};
  CHECK(run_job({.journal = journals[0], .shard = Shard{0, 2}}, control, computation).units_computed == 6);
  CHECK(run_job({.journal = journals[1], .shard = Shard{1, 2}}, control, computation).units_computed == 6);
  CHECK(merge_journals({.journals = journals}, control, computation).units_computed == 0);
  CHECK(answer == 64);
}

TEST_CASE("the sample journal of format 1 still merges") {
  ToyJob job;
  CHECK(job.merge({sample_path("journal-1.journal")}).empty());
  CHECK(job.answer == ToyJob::right_answer);
  CHECK(job.units_run == 0);

  const JournalStatus restarted = journal_status({sample_path("restart-1.journal")});
  CHECK(restarted.complete);
  CHECK(restarted.damage.empty());
}

TEST_CASE("a plan finishes the early stages, and only samples the last") {
  ToyJob job;
  const Plan plan = plan_job({.seconds = 0}, job.control, [&] { job.compute(); });
  REQUIRE(plan.stages.size() == 3);
  CHECK(plan.units == ToyJob::all_units);
  CHECK(plan.stages[0].sampled == ToyJob::table_units);
  CHECK(plan.stages[2].sampled == 8);
  CHECK(job.answer == 0);
  CHECK_FALSE(Supervision::planning(job.control));
}

TEST_CASE("a counter can project stages that are out of reach, and their memory") {
  Control control;
  const Computation computation = [&] {
    jobs::Job job("vast", control);
    job.needs_memory(1e15);
    REQUIRE(job.planning());
    const auto outputs =
        job.project({"made up", 1'000'000'000'000, [](std::uint64_t unit) { return jobs::Words{unit}; }});
    CHECK(outputs.size() == 8);
    CHECK((*std::max_element(outputs.begin(), outputs.end()))[0] > 1'000'000'000);
    job.end_plan();
  };
  const Plan plan = plan_job({.seconds = 0}, control, computation);
  CHECK(plan.stages.at(0).stand_in);
  CHECK(plan.bytes == 1e15);
  CHECK(contains(input_error(computation), "of memory"));
}

TEST_CASE("a stopped job names itself without its claim") {
  Control control;
  control.request_stop();
  std::string message;
  try {
    jobs::Job(R"(verify {"count":"board"})", control).check("terms", 3, [](std::uint64_t /*unit*/) {});
  } catch (const Stopped& stopped) {
    message = stopped.what();
  }
  CHECK(message == "verify: stage 'terms' finished 0 of 3 units");
}

TEST_CASE("a plan's interval covers a skewed total about 95 times in 100") {
  Random random(7);
  std::vector<double> costs(2000);
  double total = 0;
  for (double& cost : costs) total += cost = -std::log((static_cast<double>(random.below(9999)) + 1) / 1e4);
  int covered = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    random.shuffle(costs);
    const jobs::Estimate estimate = jobs::estimate_total({costs.begin(), costs.begin() + 30}, 2000);
    covered += estimate.low <= total && total <= estimate.high ? 1 : 0;
  }
  CHECK(covered >= 925);
  CHECK(covered <= 985);
}

}  // namespace
}  // namespace nonet::test
