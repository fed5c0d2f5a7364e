#include <fmt/core.h>

#include <deque>
#include <filesystem>
#include <fstream>

#include "apps/cli/running.hpp"
#include "core/errors.hpp"
#include "core/files.hpp"
#include "core/system.hpp"
#include "core/text.hpp"

namespace nonet::cli {
namespace {

namespace fs = std::filesystem;

std::string absolute_path(const Call& call, const std::string& option) {
  if (call.text(option).empty()) throw InputError(option + ": the path is empty");
  return fs::absolute(call.text(option)).lexically_normal();
}

std::string own_program() {
  const std::string program = program_file();
  return program.empty() ? "nonet" : program;
}

SlurmOptions slurm_options(const Call& call) {
  SlurmOptions options;
  options.program = call.given("--program") ? absolute_path(call, "--program") : own_program();
  options.directory = fs::current_path();
  options.folder = absolute_path(call, "--output");
  if (call.given("--shards")) options.shards = call.integer("--shards", 1, 1'000'000);
  options.cpus_per_task = static_cast<int>(call.integer("--cpus-per-task", 1, 1024));
  options.array_size = call.integer("--array-size", 1, 1'000'000);
  options.time = call.text("--time");
  options.memory = call.text("--mem");
  for (const std::string name : {"--partition", "--account"}) {
    if (call.given(name)) options.sbatch.push_back(name + "=" + call.text(name));
  }
  for (const std::string& option : call.texts("--sbatch")) {
    options.sbatch.push_back(option.starts_with('-') ? option : "--" + option);
  }
  options.setup = call.texts("--setup");
  return options;
}

// Checks the command, and takes from it what the scripts need.
void read_job(const Call& job, SlurmOptions& options) {
  const std::vector<std::string> taken = given_words(
      job,
      {"--journal", "--shard", "--work", "--stage", "--plan", "--plan-seconds", "--threads", "--time-limit"});
  if (!taken.empty()) throw InputError(taken[0] + ": leave it out after --, since the scripts decide it");
  JobName name = job_name(job);
  options.problem = std::move(name.problem);
  options.command = std::move(name.command);
  options.merge_arguments = given_words(job, {"--json", "--factors", "--certificate", "--to"});
  const bool reads_input = !job.declares("--all-grids") || !job.given("--all-grids");
  for (const Option& option : job.command().options) {
    if (option.positional() && job.text(option.name) == "-" && reads_input) {
      throw InputError(option.name + ": a job cannot read standard input; name a file");
    }
  }
}

// The scripts of an earlier plan, which may have been cut differently: those that its submit.sh names.
std::vector<fs::path> scripts_in(const fs::path& folder) {
  std::vector<fs::path> found;
  std::ifstream submit(folder / "submit.sh");
  for (std::string word; submit >> word;) {
    word = word.substr(0, word.find(';'));
    const bool is_array = word.starts_with("stage-") || word.starts_with("all");
    if (is_array && word.ends_with(".sbatch") && word.find('/') == std::string::npos)
      found.push_back(folder / word);
  }
  return found;
}

void write_scripts(const std::string& folder, const std::vector<SlurmScript>& scripts) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw InputError(fmt::format("{}: cannot make the folder: {}", folder, error.message()));
  // Old scripts must not be left mixed with new ones.
  std::vector<fs::path> stale = scripts_in(folder);
  std::deque<OutputFile> files;
  for (const SlurmScript& script : scripts) {
    OutputFile& file = files.emplace_back(fs::path(folder) / script.name);
    file.write(script.text);
    file.close();
    std::erase(stale, fs::path(folder) / script.name);
  }
  for (OutputFile& file : files) file.commit();
  for (const fs::path& path : stale) fs::remove(path, error);
  for (const SlurmScript& script : scripts)
    fs::permissions(fs::path(folder) / script.name, fs::perms::owner_exec, fs::perm_options::add, error);
}

Exit run_slurm(Call& call) {
  SlurmOptions options = slurm_options(call);
  std::vector<std::string> command = call.texts("COMMAND");
  if (!command.empty() && command[0] == "nonet") command.erase(command.begin());
  if (command.empty()) throw InputError("slurm: a count must follow, as in: nonet slurm -- count latin 10");
  slurm_scripts(options, {.stages = {Plan::Stage()}});  // Finds bad options before the plan takes its time.

  std::optional<Plan> plan;
  const Exit status = call.run_job_command(command, [&](Call& job, const Computation& computation) {
    read_job(job, options);
    require_free_folder(options);
    plan = plan_job(plan_options(call), job.own_control(), computation);
    return false;
  });
  if (!plan) return status;

  std::vector<std::string> warnings;
  options.on_note = [&](const std::string& note) { warnings.push_back(note); };
  const std::vector<SlurmScript> scripts = slurm_scripts(options, *plan);
  write_scripts(options.folder, scripts);
  std::vector<std::string> paths;
  paths.reserve(scripts.size());
  for (const SlurmScript& script : scripts) paths.push_back(fs::path(options.folder) / script.name);
  if (!call.json()) call.note(to_text(*plan) + "\n" + to_text(scripts));
  for (const std::string& warning : warnings) call.note(warning);
  if (call.json()) {
    call.print_json(Json::Object{{"submit", paths.back()}, {"scripts", paths}, {"plan", to_json(*plan)}});
    return Exit::answered;
  }
  call.note("Run this script to submit the jobs. The answer will be in answer.txt beside it.");
  call.print_line(paths.back());
  return Exit::answered;
}

}  // namespace

Command slurm_command() {
  return {
      .name = "slurm",
      .summary = "Write Slurm scripts for a count or a verification",
      .details =
          "Plans the job, and writes array jobs for its stages, a merge job, and submit.sh, which chains "
          "them. "
          "Cheap stages share a job, and each job asks for what its own work needs.",
      .options =
          {{.name = "COMMAND", .help = "After --, the count or verify command", .repeated = true},
           {.name = "--output",
            .help = "A folder that all nodes see, for scripts, logs and journals",
            .value = "DIR",
            .fallback = "nonet-slurm",
            .alias = "-o"},
           {.name = "--shards", .help = "The most tasks for a stage; by default from the plan", .value = "N"},
           {.name = "--cpus-per-task", .help = "The most threads in a task", .value = "N", .fallback = "1"},
           {.name = "--time",
            .help = "The longest time limit of a task",
            .value = "H:M:S",
            .fallback = "4:00:00"},
           {.name = "--mem",
            .help = "Each task's memory, such as 8G; by default from the plan",
            .value = "SIZE"},
           {.name = "--array-size",
            .help = "The most tasks that the site allows in one array",
            .value = "N",
            .fallback = "1000"},
           {.name = "--partition", .help = "The partition to submit to", .value = "NAME"},
           {.name = "--account", .help = "The account to charge", .value = "NAME"},
           {.name = "--sbatch",
            .help = "Any other option of sbatch, such as qos=long",
            .value = "NAME=VALUE",
            .repeated = true},
           {.name = "--setup",
            .help = "A shell line to begin each job, such as 'module load gcc'",
            .value = "LINE",
            .repeated = true},
           {.name = "--program",
            .help = "Where the nodes find nonet, if not where this one is",
            .value = "PATH"},
           plan_seconds_option()},
      .examples = {"slurm --shards 8 -- count latin 10",
                   "slurm --cpus-per-task 32 --time 12:00:00 --partition long -- count latin 11 --reduced"},
      .run = run_slurm,
  };
}

}  // namespace nonet::cli
