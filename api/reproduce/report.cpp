// A reproduction as a Markdown or LaTeX document.
#include <fmt/core.h>
#include <sys/utsname.h>

#include <array>
#include <ctime>

#include "api/reproduce.hpp"
#include "api/version.hpp"
#include "core/ascii.hpp"
#include "core/system.hpp"
#include "core/table.hpp"
#include "core/text.hpp"

namespace nonet {
namespace {

std::string machine() {
  utsname system{};
  uname(&system);
  const std::string model = processor_model();
  return fmt::format("{}{}{} {}", model, model.empty() ? "" : ", ", system.sysname, system.machine);
}

std::string today() {
  const std::time_t now = std::time(nullptr);
  std::tm utc{};
  std::array<char, 32> text{};
  std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M UTC", gmtime_r(&now, &utc));
  return text.data();
}

std::vector<std::pair<std::string, std::string>> facts(const Reproduction& reproduction) {
  return {{"Version", "nonet " + version()},
          {"Date", today()},
          {"Machine", machine()},
          {"Threads", fmt::format("{}, vector path {}", reproduction.threads, vector_path())},
          {"Time",
           duration_text(reproduction.seconds) + " in all; work that claims share is timed with the first"},
          {"Result", reproduction.summary()}};
}

Table claims_table(const Reproduction& reproduction) {
  Table table{{"Claim", "Source", "Published", "Computed", "Method", "Verified", "Status", "Time"}, {}};
  for (const ClaimRow& row : reproduction.claims) {
    table.rows.push_back({fmt::format("{}: {}", row.id, row.statement), row.source, row.published,
                          row.computed, row.method, row.verified_by, to_string(row.status),
                          row.computed.empty() ? "" : duration_text(row.seconds)});
  }
  return table;
}

// Lets a long number break across lines.
std::string latex_cell(const std::string& text) {
  std::string cell;
  int digits = 0;
  for (const char letter : latex_escaped(text)) {
    digits = is_digit(letter) ? digits + 1 : 0;
    if (digits > 1 && digits % 12 == 1) cell += "\\allowbreak{}";
    cell += letter;
  }
  return cell;
}

std::string latex_row(Table::Row row) {
  for (std::string& cell : row) cell = latex_cell(cell);
  return join(row, " & ") + " \\tabularnewline \\hline\n";
}

}  // namespace

std::string markdown_report(const Reproduction& reproduction) {
  std::string text = "# Published values, recomputed\n\n";
  for (const auto& [name, fact] : facts(reproduction))
    text += fmt::format("- {}: {}\n", name, markdown_escaped(fact));
  text += "\n" + claims_table(reproduction).markdown();
  std::string notes;
  for (const ClaimRow& row : reproduction.claims) {
    if (!row.note.empty()) notes += fmt::format("- **{}**: {}\n", row.id, markdown_escaped(row.note));
  }
  if (!notes.empty()) text += "\n## Notes\n\n" + notes;
  std::string works;
  for (const Reference& work : references_of(reproduction.claims)) {
    works += fmt::format("- **{}**: {}{} Seen: {}.\n", work.key, markdown_escaped(work.citation),
                         work.url.empty() ? "" : " <" + work.url + ">", markdown_escaped(work.seen));
  }
  return works.empty() ? text : text + "\n## References\n\n" + works;
}

std::string latex_report(const Reproduction& reproduction) {
  std::string text = R"(\documentclass{article}
\usepackage[T1]{fontenc}
\usepackage[a4paper,landscape,margin=15mm]{geometry}
\usepackage{array,longtable,url}
\newcolumntype{L}[1]{>{\raggedright}p{#1}}
\setlength{\parindent}{0pt}
\begin{document}
\section*{Published values, recomputed}
)";
  const auto paragraph = [](const std::string& name, const std::string& content) {
    return fmt::format("\\textbf{{{}:}} {}\\par\n", latex_escaped(name), latex_cell(content));
  };
  for (const auto& [name, fact] : facts(reproduction)) text += paragraph(name, fact);
  const Table table = claims_table(reproduction);
  text +=
      "\\footnotesize\n\\begin{longtable}{L{48mm}L{32mm}L{37mm}L{37mm}L{24mm}L{30mm}L{13mm}L{11mm}}"
      "\n\\hline\n";
  text += latex_row(table.heading) + "\\endhead\n";
  for (const Table::Row& row : table.rows) text += latex_row(row);
  text += "\\end{longtable}\n\\normalsize\n";
  std::string notes;
  for (const ClaimRow& row : reproduction.claims) {
    if (!row.note.empty()) notes += paragraph(row.id, row.note);
  }
  if (!notes.empty()) text += "\\section*{Notes}\n" + notes;
  std::string works;
  int cited = 0;
  for (const Reference& work : references_of(reproduction.claims)) {
    works += fmt::format("\\bibitem[{}]{{work{}}} {}{} Seen: {}.\n", latex_escaped(work.key), ++cited,
                         latex_escaped(work.citation), work.url.empty() ? "" : " \\url{" + work.url + "}",
                         latex_escaped(work.seen));
  }
  if (!works.empty())
    text += "\\begin{thebibliography}{99}\\raggedright\n" + works + "\\end{thebibliography}\n";
  return text + "\\end{document}\n";
}

}  // namespace nonet
