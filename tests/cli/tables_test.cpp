// Ranges of orders, and the formats of every table.
#include "api/tables.hpp"

#include <fmt/core.h>

#include <map>

#include "core/arithmetic.hpp"
#include "core/text.hpp"
#include "tests/support/test.hpp"

namespace nonet::test {
namespace {

// Every command that prints a table, and the start of that table as CSV.
std::vector<std::pair<std::string, std::string>> table_commands() {
  const std::string journal = scratch_path("tables.journal");
  run_nonet("count latin 4 --journal " + journal);
  return {{"count latin 1..7 --factors", "order,count,factors\n1,1,"},
          {"count sudoku --box 2x2", "command,count\ncount sudoku --box 2x2,288\n"},
          {"count latin 5 --plan-seconds 0", "Stage,Name,"},
          {"merge " + journal, "order,count\n4,576\n"},
          {"status " + journal, "Stage,Name,"},
          {"reproduce latin-4 sudoku-2x2", "claim,published,computed,status,verified\n"},
          {"reproduce graph-3x3-edges --summary", "source,result,published,computed,status\n\"Davis, "},
          {"reproduce --list", "claim,topic,"},
          {"bands --box 2x3", "class,band,"},
          {"bands --box 2x3 --stages --lang es", "clases,equivalencia añadida\n"},
          {"symmetries --box 2x3", "class,size,fixed,symmetry\n"},
          {"magic diagonals --box 2x3", "diagonal,class,"},
          {"magic sample 5 -n 1 --seed 1", "class,weight,count\n"},
          {"latin sample 5 -n 1 --seed 1", "class,weight,count\n"},
          {"latin census 4 --by intercalates", "intercalates,main_classes,"},
          {"latin officers 4", "class,rows,"},
          {"boards", "board,symbols,"},
          {"techniques", "technique,rating,"},
          {"graph info latin:3", "invariant,value\nvertices,9\n"},
          {"graph experiment latin:3 --trials 2 --seed 1", "method,givens,"},
          {"nim games --lang es", "juego,posición,reglas\n"},
          {"nim games --examples", "example,title,"},
          {"nim analyse nim 3 --moves 3", "turn,player,"},
          {"nim table kayles --up-to 1000", "heap,grundy\n0,0\n"},
          {"nim table wythoff --up-to 50", "heap,0,1,"}};
}

// What pdflatex complains of: errors, characters that it drops, and boxes that pass the margin.
std::string latex_complaints(const std::string& name, const std::string& document) {
  const std::string path = scratch_file(name + ".tex", document);
  const Run run =
      run_shell("cd \"$(dirname " + path + ")\" && pdflatex -interaction=nonstopmode -draftmode " + name +
                " >/dev/null; echo status $?; grep -aE '^(!|Overfull|Missing char)' " + name + ".log");
  return run.out == "status 0\n" ? "" : run.out + run.err;
}

}  // namespace

TEST_CASE("a range of orders has the values of the single counts") {
  for (const std::string count :
       {"latin --rows 3 --reduced", "latin --up-to isotopy", "diagonal-latin", "magic-squares"}) {
    std::string lines;
    for (const std::string order : {"3", "4"})
      lines += fmt::format("{} {}", order, run_nonet(fmt::format("count {} {}", count, order)).out);
    CHECK(run_nonet("count " + count + " 3..4 --to bfile").out == lines);
  }
  CHECK(run_nonet("count latin 3..4").out == "order  count\n3      12\n4      576\n");
  CHECK(run_nonet("count latin 4..5 --factors").out ==
        "order   count  factors\n    4     576  2^6 3^2\n    5  161280  2^9 3^2 5 7\n");
  CHECK(contains(run_nonet("count latin 3 --factors --to tex").out, "12 & 2\\textsuperscript{2} 3 "));
  CHECK(run_nonet("count latin 4 --to csv").out == "order,count\n4,576\n");
  CHECK(count_table("latin", {2, 4}, {{{"rows", "2"}}}).bfile() == "2 2\n3 12\n4 216\n");
  const std::vector<std::string> lines = words(run_nonet("count latin 3..4 --json --factors").out, "\n");
  REQUIRE(lines.size() == 2);
  const Json last = Json::parse(lines[1], "the last line");
  CHECK(*last.find("order") == Json(4));
  CHECK(*last.find("value") == Json("576"));
  CHECK(*last.find("factors") == Json("2^6 3^2"));
}

TEST_CASE("a range that ends early keeps its finished rows") {
  const Run stopped = run_nonet("count magic-squares 3..5 --to tex --time-limit 1 --threads 1");
  CHECK(stopped.status == 3);
  CHECK(contains(stopped.out, "3 & 1 \\\\"));
  CHECK(stopped.out.ends_with("\\end{document}\n"));

  const std::string folder = scratch_path("orders");
  const Run refused =
      run_shell("mkdir -p " + folder + "/3 && $nonet count latin 3..5 --to bfile --certificate " + folder +
                "/{n}/c.json");
  CHECK(refused.status == 2);
  CHECK(refused.out == "3 12\n");
  CHECK(contains(refused.err, "order 4: "));
}

TEST_CASE("each order of a range has its own certificate and journal") {
  const std::string stem = scratch_path("order-");
  CHECK(run_nonet("count latin 4..5 --to csv --certificate " + stem + "{n}.json --journal " + stem +
                  "{n}.journal")
            .out == "order,count\n4,576\n5,161280\n");
  CHECK(run_nonet("verify " + stem + "4.json").status == 0);
  CHECK(run_nonet("merge " + stem + "5.journal").out == "161280\n");
  CHECK(contains(run_nonet("count latin 5 --journal " + stem + "5.journal").err, "resuming"));
}

TEST_CASE("what a range or a format cannot do is refused with the cause") {
  for (const auto& [arguments, cause] : std::vector<std::pair<std::string, std::string>>{
           {"count latin 9..4", "did you mean 4..9"},
           {"count latin 4..", "not a range of orders"},
           {"count latin 0..3", "at least 1"},
           {"count magic-squares 3..9", "order 9 are out of reach"},
           {"count transversals 30..34", "order 33 is out of reach"},
           {"count latin 2..5 --rows 4", "order 2"},
           {"count latin 3..4 --plan", "plan its last order"},
           {"count latin 3..4 --shard 0/2", "give one order"},
           {"slurm -- count latin 3..4", "give one order"},
           {"count latin 3..4 --certificate c.json", "put {n} in the name"},
           {"count latin 3..4 --json --to csv", "--json does not go with --to csv"},
           {"count latin 3..4 --factors --to bfile", "only the index and the value"},
           {"count sudoku --to bfile", "holds a sequence"},
           {"bands --to bfile", "holds a sequence"}}) {
    const Run run = run_nonet(arguments);
    INFO(arguments << ": " << run.err);
    CHECK(run.status == 2);
    CHECK(run.out.empty());
    CHECK(contains(run.err, cause));
  }
  CHECK(contains(input_error([] { Table{{"n", "a"}, {{"1", "5"}, {"3", "6"}}}.bfile(); }),
                 "index 3 follows 1"));
  CHECK(contains(input_error([] { Table{{"n", "a"}, {{"1", "x"}}}.bfile(); }), "row 1 holds 'x'"));
}

TEST_CASE("every table is written as CSV, and as LaTeX that compiles within its margins") {
  // One run of pdflatex for each way up of the page.
  std::map<std::string, std::string> bodies;
  const auto gather = [&](const std::string& document) {
    const std::size_t begin = document.find("\\frenchspacing");
    const std::size_t end = document.rfind("\\end{document}");
    REQUIRE(begin < end);
    bodies[document.substr(0, begin)] += document.substr(begin, end - begin) + "\\clearpage\n";
  };
  for (const auto& [command, start] : table_commands()) {
    const Run csv = run_nonet(command + " --to csv");
    INFO(command << "\n" << csv.out.substr(0, 200) << csv.err);
    CHECK(csv.out.starts_with(start));
    gather(run_nonet(command + " --to tex").out);
  }
  const Table awkward{{"name", "value"},
                      {{"[x] \\undefined{a} 5% & $b_1^2$ #~<|>\"--", "1"},
                       {"*λ 数 é ñ þ \x01 \xff", power(7, 20000).str()},
                       {std::string(400, 'W'), "-3"}}};
  CHECK(contains(awkward.tex(), "{}*[U+03BB] [U+6570] é"));
  gather(awkward.tex());
  Table letters{{"letter"}, {}};
  for (int code = 0x80; code < 0x200; ++code)
    letters.rows.push_back(
        {std::string{static_cast<char>(0xc0 | code >> 6), static_cast<char>(0x80 | (code & 0x3f))}});
  CHECK(contains(letters.tex(), "\nő "));
  // A long table states its widths, or its heading would not line up after one run.
  CHECK(contains(letters.tex(), "\\arraybackslash}p{"));
  gather(letters.tex());

  if (run_shell("command -v pdflatex").status != 0) {
    WARN("there is no pdflatex, so the LaTeX is not compiled");
    return;
  }
  for (const auto& [preamble, body] : bodies) {
    const std::string complaints = latex_complaints("tables", preamble + body + "\\end{document}\n");
    INFO(complaints);
    CHECK(complaints.empty());
  }
  CHECK(contains(latex_complaints("wide", bodies.begin()->first + "\\noindent" + std::string(300, '1') +
                                              "\\end{document}\n"),
                 "Overfull"));
}

}  // namespace nonet::test
