// Runs nonet beside a peer or baseline, and prints ratios and peak memory. See docs/benchmarks.md.
#include <fmt/core.h>

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>

#include "bench/cluster.hpp"
#include "bench/drills.hpp"
#include "bench/measure.hpp"
#include "bench/paths.hpp"
#include "core/errors.hpp"
#include "core/files.hpp"
#include "core/json_field.hpp"
#include "core/simd.hpp"
#include "core/system.hpp"
#include "core/table.hpp"
#include "core/text.hpp"

namespace nonet::bench {
namespace {

namespace fs = std::filesystem;

constexpr const char* usage =
    R"(Usage: nonet-bench CASES.json... [--peer NAME=EXECUTABLE]... [--only TEXT] [--turns N]
       nonet-bench paths CASES.json... [--only TEXT] [--turns N]
       nonet-bench drill latin-10|latin-11|bands
       nonet-bench cluster [--mpirun "mpirun OPTIONS"] [--only journal|ranks|million|projection]

Runs each case, alternating with its peer. A peer that is not given leaves its columns empty.
With `paths`, runs each case on every vector path instead, and fails it if a wider path is slower.
A case that fails is reported, the others still run, and the exit status is 1.
  --only TEXT   Only the cases whose name holds this text
  --turns N     At most this many turns of each; the best counts

Example:
  build/nonet-bench bench/cases/*.json --peer latin=../latin --only Latin
  build/nonet-bench paths bench/kernels.json
)";

struct Settings {
  std::vector<std::string> case_files;
  std::map<std::string, std::string> programs;
  std::string only;
  bool cluster = false;
  bool paths = false;
  std::vector<std::string> launcher;
  fs::path shared;
  std::int64_t most_turns = 1000;
};

Settings read_settings(const std::vector<std::string>& words) {
  Settings settings;
  for (const char* name : {"nonet", "nonet-bench"})
    settings.programs[name] = fs::path(program_folder()) / name;
  const char* shared = std::getenv("NONET_SHARED");
  settings.shared = fs::absolute(shared != nullptr ? shared : "../shared");
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string& word = words[i];
    const std::string value = i + 1 < words.size() ? words[i + 1] : "";
    if (word == "cluster" || word == "paths") {
      (word == "paths" ? settings.paths : settings.cluster) = true;
      continue;
    }
    if (!word.starts_with('-')) {
      settings.case_files.push_back(fs::absolute(word));
      continue;
    }
    if (const std::size_t equals = value.find('='); word == "--peer" && equals != std::string::npos) {
      settings.programs[value.substr(0, equals)] = fs::absolute(value.substr(equals + 1));
    } else if (word == "--only") {
      settings.only = value;
    } else if (word == "--mpirun") {
      settings.launcher = nonet::words("/usr/bin/env " + value);
    } else if (word == "--turns") {
      settings.most_turns = parse_integer(value, 1, 1000, word);
    } else {
      throw InputError(usage);
    }
    ++i;
  }
  if (settings.case_files.empty() && !settings.cluster) throw InputError(usage);
  return settings;
}

// The field's words, with the first replaced by its executable; nothing if that was not given.
std::vector<std::string> command_line(const JsonField& field, const Settings& settings) {
  std::vector<std::string> command = words(field.text());
  if (command.empty()) field.fail("expected a command");
  if (!settings.programs.contains(command[0])) return {};
  command[0] = settings.programs.at(command[0]);
  return command;
}

std::string time_text(double seconds) {
  return seconds < 1 ? fmt::format("{:.3g} ms", seconds * 1000) : fmt::format("{:.3g} s", seconds);
}

// At once, so that an interrupted run keeps its finished rows.
void print_row(Table::Row row) {
  for (std::string& cell : row) cell = markdown_escaped(cell);
  fmt::print("| {} |\n", join(row, " | "));
  std::fflush(stdout);
}

// One command's best turns on one thread and on all cores.
struct Timings {
  Measurement serial;
  Measurement parallel;

  void take_turn(std::vector<std::string> command) {
    parallel.merge(measure(command));
    command.insert(command.end(), {"--threads", "1"});
    serial.merge(measure(command));
  }
};

// The fastest of a case's baselines.
struct Baseline {
  std::string command;
  Measurement best;
  // Of the step that comes before it, if there is one.
  double first_seconds = 0;
};

class Bench {
 public:
  explicit Bench(Settings settings) : settings_(std::move(settings)) {}

  // False if any case failed.
  bool run() {
    Table::Row heading = {"Work",   "CPU, 1 thread",   "Baseline", "Its CPU",    "Ratio",
                          "Target", "Wall, all cores", "Gain",     "Peak memory"};
    if (settings_.paths) {
      heading = {"Work"};
      for (const SimdPath path : available_paths()) heading.emplace_back(simd_name(path));
      heading.emplace_back("Slower than a narrower path");
    }
    print_row(heading);
    print_row(Table::Row(heading.size(), "---"));
    bool passed = true;
    for (const std::string& file : settings_.case_files) {
      const Json cases = Json::parse(read_text(file), file);
      for (const JsonField& one : JsonField(cases, file).items()) {
        if (one["name"].text().find(settings_.only) == std::string::npos) continue;
        try {
          if (write_input(one)) run_case(one);
        } catch (const InputError& error) {
          fmt::print(stderr, "{}: failed: {}\n", one["name"].text(), error.what());
          passed = false;
        }
      }
    }
    return passed;
  }

 private:
  // A baseline of over this long is run once, and serves every case that gives it the same work.
  static constexpr double slow_seconds = 20;

  // Only the first tab-separated field of each.
  static void copy_lines(std::istream& data, const JsonField& lines, std::ostream& copies) {
    const auto bound = [&](const char* name) { return lines[name].integer(1, 1'000'000'000); };
    const std::int64_t first = bound("first");
    const std::int64_t last = bound("last");
    const std::int64_t every = bound("every");
    std::string line;
    for (std::int64_t number = 1; number <= last && std::getline(data, line); ++number) {
      if (number >= first && (number - first) % every == 0) copies << line.substr(0, line.find('\t')) << '\n';
    }
  }

  // False if the case needs a public data set that is not there.
  bool write_input(const JsonField& one) const {
    if (!one.has("input")) return true;
    const fs::path path = settings_.shared / one["input"].text();
    if (!fs::exists(path)) {
      fmt::print(stderr, "{}: skipped: no {}; set NONET_SHARED\n", one["name"].text(), path.string());
      return false;
    }
    std::ofstream copies("input.txt", std::ios::binary);
    const std::int64_t repeats = one.has("input_repeats") ? one["input_repeats"].integer(1, 100'000) : 1;
    for (std::int64_t i = 0; i < repeats; ++i) {
      std::ifstream data(path, std::ios::binary);
      if (one.has("input_lines")) {
        copy_lines(data, one["input_lines"], copies);
      } else {
        copies << data.rdbuf();
      }
    }
    if (!copies.flush()) throw InputError("cannot write input.txt");
    return true;
  }

  void take_baseline_turn(const JsonField& one, Baseline& fastest) {
    std::vector<JsonField> baselines;
    if (one.has("rivals")) baselines = one["rivals"].items();
    if (one.has("baseline")) baselines.push_back(one["baseline"]);
    const bool reads_files = one.has("input") || one.has("prepare");
    for (const JsonField& baseline : baselines) {
      const auto command = command_line(baseline, settings_);
      if (command.empty()) continue;
      Measurement& known = slow_baselines_[baseline.text() + (reads_files ? one["name"].text() : "")];
      if (known.cpu_seconds < slow_seconds) known = measure(command);
      known.output = std::string();
      if (fastest.command.empty() || known.cpu_seconds < fastest.best.cpu_seconds)
        fastest = {baseline.text(), known};
    }
  }

  void run_case(const JsonField& one) {
    if (one.has("prepare"))
      write_file("prepared.txt", measure(command_line(one["prepare"], settings_)).output);
    const std::vector<std::string> command = command_line(one["run"], settings_);
    if (command.empty()) one["run"].fail("expected a command that begins with nonet");
    const std::int64_t turns = std::min(settings_.most_turns, one["turns"].integer(1, 1000));
    if (settings_.paths) return compare_paths(one, command, turns);

    Timings timings;
    Baseline baseline;
    for (std::int64_t turn = 0; turn < turns; ++turn) {
      timings.take_turn(command);
      take_baseline_turn(one, baseline);
    }
    if (one.has("baseline_first") && !baseline.command.empty())
      baseline.first_seconds = measure(command_line(one["baseline_first"], settings_)).cpu_seconds;
    print_row(row_of(one, timings, baseline));
  }

  static void require_expected(const JsonField& one, const Measurement& run) {
    if (run.output.find(one["expect"].text()) == std::string::npos)
      one.fail("wrong output: " + shortened(run.output));
  }

  static void compare_paths(const JsonField& one, const std::vector<std::string>& command,
                            std::int64_t turns) {
    const std::vector<PathTiming> timings = time_on_each_path(command, turns);
    Table::Row row = {one["name"].text()};
    for (const PathTiming& timing : timings) {
      require_expected(one, timing.best);
      if (!one.has("output_varies") && timing.best.output_hash != timings[0].best.output_hash)
        one.fail("the output depends on the vector path");
      row.push_back(time_text(timing.best.cpu_seconds));
    }
    const std::string slower = join(slower_paths(timings), ", ");
    row.push_back(slower);
    print_row(row);
    if (!slower.empty()) one.fail("slower than a narrower path: " + slower);
  }

  static std::string target_text(const JsonField& one) {
    const std::string path(simd_name(simd_path()));
    if (one.has("path_targets") && one["path_targets"].has(path))
      return fmt::format("{:.3g}x", one["path_targets"][path].real());
    return one.has("target") ? fmt::format("{:.3g}x", one["target"].real()) : "";
  }

  static Table::Row row_of(const JsonField& one, const Timings& timings, const Baseline& baseline) {
    const auto& [serial, parallel] = timings;
    if (serial.output_hash != parallel.output_hash) one.fail("the output depends on the number of threads");
    require_expected(one, serial);

    const double scale = one.has("baseline_repeats") ? one["baseline_repeats"].real() : 1;
    const bool compared = !baseline.command.empty();
    std::string times = baseline.first_seconds == 0 ? "" : time_text(baseline.first_seconds) + " + ";
    if (scale != 1) times += fmt::format("{:g} x ", scale);
    const double baseline_seconds = baseline.first_seconds + scale * baseline.best.cpu_seconds;
    return {one["name"].text(),
            time_text(serial.cpu_seconds),
            baseline.command,
            compared ? times + time_text(baseline.best.cpu_seconds) : "",
            compared ? fmt::format("{:.1f}x", baseline_seconds / serial.cpu_seconds) : "",
            target_text(one),
            time_text(parallel.wall_seconds),
            fmt::format("{:.2f}x", serial.wall_seconds / parallel.wall_seconds),
            bytes_text(std::max(serial.peak_bytes, parallel.peak_bytes))};
  }

  Settings settings_;
  std::map<std::string, Measurement> slow_baselines_;
};

}  // namespace
}  // namespace nonet::bench

int main(int argc, char** argv) {
  namespace fs = std::filesystem;
  std::string scratch;
  int status = 0;
  try {
    if (argc > 2 && argv[1] == std::string_view("drill")) {
      fmt::print("checksum {}\n", nonet::bench::run_drill(argv[2]));
      return 0;
    }
    const nonet::bench::Settings settings = nonet::bench::read_settings({argv + 1, argv + argc});
    // Cases write their certificates into the current folder.
    scratch = fs::temp_directory_path() / "nonet-bench-XXXXXX";
    if (mkdtemp(scratch.data()) == nullptr) throw nonet::InputError("cannot make " + scratch);
    fs::current_path(scratch);
    if (!settings.case_files.empty() && !nonet::bench::Bench(settings).run()) status = 1;
    if (settings.cluster) {
      fmt::print("{}", nonet::bench::cluster_tables(settings.programs.at("nonet"), settings.launcher,
                                                    settings.only));
    }
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    status = 2;
  }
  std::error_code ignored;
  if (!scratch.empty()) fs::remove_all(scratch, ignored);
  return status;
}
