#include "apps/cli/count.hpp"

#include <algorithm>
#include <stdexcept>

#include "api/counts.hpp"
#include "api/verify.hpp"
#include "apps/cli/puzzle_input.hpp"
#include "apps/cli/running.hpp"
#include "apps/cli/tables.hpp"
#include "core/arithmetic.hpp"
#include "core/errors.hpp"
#include "core/table.hpp"
#include "core/text.hpp"

namespace nonet::cli {
namespace {

// "latin" for the command "count latin".
std::string count_name(const Command& command) { return words(command.name).back(); }

constexpr std::int64_t most_terms = 100'000;

Json terms_json(const Result& sample) {
  Json::Array terms;
  for (const Term& term : sample.terms) terms.push_back(to_json(term));
  return terms;
}

Table terms_table(const Result& sample) {
  Table table{{"class", "weight", "count"}, {}};
  for (const Term& term : sample.terms)
    table.rows.push_back({term.label, term.weight.str(), term.count.str()});
  return table;
}

}  // namespace

Command count_command(Command command) {
  const std::vector<Parameter> parameters = count_parameters(count_name(command));
  if (std::any_of(parameters.begin(), parameters.end(),
                  [](const Parameter& one) { return one.key == "givens"; }))
    command.options = question_options(std::move(command.options));
  for (const Parameter& parameter : parameters) {
    const auto option = std::find_if(command.options.begin(), command.options.end(),
                                     [&](const Option& helped) { return helped.name == parameter.name; });
    if (option == command.options.end())
      throw std::logic_error(command.name + " has no help for " + parameter.name);
    option->value = parameter.value;
    option->choices = parameter.choices;
    option->fallback = parameter.fallback;
    option->required = parameter.positional();
  }
  const auto order = std::find_if(command.options.begin(), command.options.end(),
                                  [](const Option& option) { return option.name == "N"; });
  const bool is_sequence = order != command.options.end();
  if (is_sequence) order->help += "; or a range, such as 3..5";
  command.options.push_back(is_sequence ? table_option({"bfile"}) : table_option());
  command.options = count_options(std::move(command.options));
  if (command.run == nullptr) command.run = run_named_count;
  return command;
}

Count named_count(const Call& call) {
  const std::string name = count_name(call.command());
  CountArguments arguments;
  for (const Parameter& parameter : count_parameters(name)) {
    if (!call.given(parameter.name)) continue;
    if (parameter.key == "givens") {
      arguments.givens = [&](const Board& board) { return given_cells(call, board); };
    } else if (parameter.repeated) {
      arguments.lists[parameter.key] = call.texts(parameter.name);
    } else {
      arguments.texts[parameter.key] = parameter.is_flag() ? "" : call.text(parameter.name);
    }
  }
  return make_count(name, arguments);
}

Exit run_named_count(Call& call) {
  if (wants_count_table(call)) return run_count_table(call);
  const Count count = named_count(call);
  return run_count(call, [&] { return count.run(call.control()); });
}

std::vector<Option> answer_options(std::vector<Option> own) {
  own.push_back({.name = "--factors", .help = "Also show the prime factors"});
  own.push_back(
      {.name = "--certificate", .help = "Write the terms of the count, for nonet verify", .value = "FILE"});
  return own;
}

std::vector<Option> count_options(std::vector<Option> own) {
  return job_options(answer_options(std::move(own)));
}

Exit run_count(Call& call, const std::function<Result()>& count) {
  const std::string certificate = call.text("--certificate");

  Result result;
  if (!call.drive([&] { result = count(); })) return Exit::answered;
  if (call.json() && !result.complete()) call.print_json(to_json(result));
  const Integer value = result.value();

  // On standard output the certificate, which holds the value, takes the place of the answer.
  if (certificate != "-") {
    Json json = to_json(result);
    std::string text = value.str();
    if (call.given("--factors")) {
      const std::string factors = factorise(value, call.control()).str();
      json.set("factors", factors);
      text += " = " + factors;
    }
    try {
      call.print_line(call.json() ? json.dump() : text);
    } catch (const InputError&) {
      // Hours of work may have outlasted the reader of the answer.
      if (call.given("--certificate")) write_certificate(result, certificate);
      throw;
    }
  }
  if (call.given("--certificate")) write_certificate(result, certificate);
  return Exit::answered;
}

std::vector<Option> sample_options(Option order) {
  return {std::move(order),
          {.name = "--number", .help = "How many terms", .value = "K", .fallback = "3", .alias = "-n"},
          {.name = "--certificate", .help = "Write the terms, for nonet verify", .value = "FILE"},
          table_option()};
}

Exit run_sample(Call& call, const std::function<Result(std::uint64_t, std::uint64_t)>& sample) {
  const std::string certificate = call.text("--certificate");
  if (certificate == "-")
    throw InputError("--certificate: name a file, since standard output has the verdict");
  const TableFormat format = table_format(call);
  const auto terms = static_cast<std::uint64_t>(call.integer("--number", 1, most_terms));
  const Result result = sample(terms, call.seed());
  if (!result.complete()) throw Stopped("some terms of the sample are unfinished");
  if (call.given("--certificate")) write_certificate(result, certificate);
  if (!call.json()) call.print(terms_table(result).to(format) + (format == TableFormat::text ? "\n" : ""));

  const Verdict verdict = verify_count(result, {}, call.control());
  if (call.json()) {
    call.print_json(to_json(verdict).set("terms", terms_json(result)));
  } else {
    const auto tell = [&](const std::string& line) {
      format == TableFormat::text ? call.print_line(line) : call.note(line);
    };
    for (const std::string& check : verdict.checked) tell("checked: " + check);
    tell(verdict.accepted ? "these terms are verified" : "rejected: " + verdict.problem);
  }
  return verdict.accepted ? Exit::answered : Exit::check_failed;
}

Option box_option(std::string help) {
  return {.name = "--box", .help = std::move(help), .value = "RxC", .fallback = Box().str()};
}

Box box_of(const Call& call) { return Box::parse(call.text("--box"), "--box"); }

int order_of(const Call& call) { return parse_order(call.text("N")); }

}  // namespace nonet::cli
