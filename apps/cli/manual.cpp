// Writes the manual page from the commands' declarations, so that it cannot fall behind --help.
#include <fmt/core.h>

#include <algorithm>

#include "api/version.hpp"
#include "apps/cli/dispatch.hpp"
#include "apps/cli/help.hpp"
#include "apps/cli/parse.hpp"
#include "core/text.hpp"

namespace nonet::cli {
namespace {

constexpr const char* opening = R"(.nh
.ad l
.SH NAME
nonet \- the mathematics of Sudoku, Latin squares and Nim
.SH SYNOPSIS
.B nonet
.I COMMAND
.RI [ OPTIONS ]
.SH DESCRIPTION
.B nonet
recomputes the published numbers of its field, and checks them with independent verifiers.
It also solves, rates, explains and draws puzzles and games.
Begin with
.BR "nonet reproduce" .
.PP
The answer goes to standard output, bare or as JSON. Progress and notes go to standard error.
A FILE may be \- or left out for standard input. Rows, columns and symbols count from 1.
)";

constexpr const char* closing = R"(.SH EXIT STATUS
.TP
.B 0
Answered. "No solution" and "second player wins" are answers.
.TP
.B 1
A check failed.
.TP
.B 2
Bad usage or input, work past a limit, or output that could not be written.
.TP
.B 3
Stopped at the time limit. What is known is reported as partial.
.TP
.B 70
An internal error.
.TP
.BR 130 ", " 143
Interrupted, or terminated. Finished work is in the journal, if there is one.
.SH ENVIRONMENT
.TP
.B OMP_NUM_THREADS
The default number of threads.
.TP
.B NONET_SIMD
scalar, sse4, neon or avx2 caps the width of the vector path, which
.B nonet \-\-version
names.
.TP
.B NO_COLOR
Turns colours off.
.SH SEE ALSO
The full manual is in share/doc/nonet of the installed tree, and in docs/ of the source.
)";

// One line of roff that shows the text as it is.
std::string roff(const std::string& text) {
  std::string line = "\\&";  // So that a dot or a quotation mark may come first.
  for (const char letter : text) {
    switch (letter) {
      case '\\':
        line += "\\e";
        break;
      case '-':
        line += "\\-";
        break;
      case '\'':
        line += "\\(aq";
        break;
      case '^':
        line += "\\(ha";
        break;
      case '|':
        line += "|\\:";  // A long list of choices may break here.
        break;
      case '\n':
        line += "\n.br\n\\&";
        break;
      default:
        line += letter;
    }
  }
  return line;
}

std::string entry(const Option& option) {
  return fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(option_heading(option)), roff(option_description(option)));
}

bool holds(const std::vector<Option>& options, const Option& option) {
  return std::any_of(options.begin(), options.end(), [&](const Option& other) {
    return other.name == option.name && option_description(other) == option_description(option);
  });
}

// Options that many commands declare alike, such as --journal, are described once.
std::vector<Option> recurring_options(const std::vector<Command>& commands) {
  constexpr int many = 5;
  std::vector<Option> recurring;
  for (const Command& command : commands) {
    for (const Option& option : command.options) {
      const auto same_name = [&](const Option& other) { return other.name == option.name; };
      if (option.positional() || std::any_of(recurring.begin(), recurring.end(), same_name)) continue;
      const auto declares = [&](const Command& other) { return holds(other.options, option); };
      if (std::count_if(commands.begin(), commands.end(), declares) >= many) recurring.push_back(option);
    }
  }
  return recurring;
}

std::string section(const Command& command, const std::vector<Option>& recurring) {
  std::string text = fmt::format(".SS {}\n{}.\n", roff(usage(command)), roff(command.summary));
  if (!command.details.empty()) text += roff(command.details) + "\n";
  std::vector<std::string> described_above;
  for (const Option& option : command.options) {
    if (holds(recurring, option)) {
      described_above.push_back(option.name);
    } else {
      text += entry(option);
    }
  }
  if (!described_above.empty()) text += ".PP\nAlso takes " + roff(join(described_above, ", ")) + ".\n";
  text += ".PP\n.RS 4\n.nf\n";
  for (const std::string& example : command.examples) text += roff("nonet " + example) + "\n";
  return text + ".fi\n.RE\n";
}

Exit run_manual(Call& call) {
  const std::vector<Command> commands = all_commands();
  const std::vector<Option> recurring = recurring_options(commands);
  std::string page = fmt::format(".TH NONET 1 \"\" \"nonet {}\"\n{}", version(), opening);
  page += ".SH OPTIONS OF EVERY COMMAND\n";
  for (const Option& option : common_options()) page += entry(option);
  page += ".SH OPTIONS OF SEVERAL COMMANDS\n";
  for (const Option& option : recurring) page += entry(option);
  page += ".SH COMMANDS\n";
  for (const Command& command : commands) page += section(command, recurring);
  page += closing;
  if (call.json()) {
    call.print_json(Json().set("roff", page));
  } else {
    call.print(page);
  }
  return Exit::answered;
}

}  // namespace

Command manual_command() {
  return {.name = "manual",
          .summary = "Print the manual page, for man to show",
          .options = {},
          .examples = {"manual | man -l -"},
          .run = run_manual};
}

}  // namespace nonet::cli
