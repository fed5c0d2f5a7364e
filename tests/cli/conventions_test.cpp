// What every command does alike.
#include "core/files.hpp"
#include "core/json_field.hpp"
#include "tests/support/test.hpp"

namespace nonet::test {
namespace {

std::string slow_count() { return "count sudoku --method felgenhauer-jarvis"; }

}  // namespace

TEST_CASE("the answer is bare, and notes go to standard error") {
  const Run run = run_nonet("count sudoku --progress");
  CHECK(run.status == 0);
  CHECK(run.out == "6670903752021072936960\n");
  CHECK(run_nonet("count sudoku --up-to relabelling --factors").out ==
        "18383222420692992 = 2^13 3^4 27704267971\n");
  CHECK(*run_nonet("--json count sudoku --box 2x2").json().find("value") == Json("288"));
  CHECK(contains(run_shell("NONET_SIMD=scalar $nonet --version").out, "scalar"));
  CHECK(run_shell("NONET_SIMD=neon $nonet --version").out ==
        run_shell("NONET_SIMD=sse4 $nonet --version").out);
}

TEST_CASE("bad usage gets status 2 and the nearest right name") {
  for (const auto& [arguments, message] : std::vector<std::pair<std::string, std::string>>{
           {"cuont sudoku", "'count'"},
           {"count sudoku --metod bands", "'--method'"},
           {"count sudoku --method bnads", "'bands'"},
           {"count sudoku --box 3", "--box"},
           {"count sudoku --threads 0", "--threads"},
           {"count sudoku --time-limit soon", "--time-limit"},
           {"reproduce sodoku", "'sudoku'"},
           {"count sudoku --certificate /no/such/folder/c.json", "/no/such/folder"}}) {
    const Run run = run_nonet(arguments);
    INFO(arguments << ": " << run.err);
    CHECK(run.status == 2);
    CHECK(run.out.empty());
    CHECK(contains(run.err, message));
  }
}

TEST_CASE("a stopped count prints no value") {
  const Run limited = run_nonet(slow_count() + " --time-limit 0.05");
  CHECK(limited.status == 3);
  CHECK(limited.out.empty());
  CHECK(*run_nonet(slow_count() + " --time-limit 0.05 --json").json().find("complete") == Json(false));
  const Run interrupted = run_shell("timeout --preserve-status -s INT 0.3 $nonet " + slow_count());
  CHECK(interrupted.status == 130);
  CHECK(interrupted.out.empty());
  CHECK(run_shell("timeout --preserve-status 0.3 $nonet " + slow_count()).status == 143);
}

TEST_CASE("a name far from every right one gets the list") {
  CHECK(contains(run_nonet("bands --lang fr").err, "choose from en, es"));
  CHECK(contains(run_nonet("bands --lang ens").err, "did you mean"));
}

TEST_CASE("a refusal of long work names only flags that the command has") {
  const Run estimate = run_nonet("estimate latin 20 --samples 1000000000000");
  CHECK(estimate.status == 2);
  CHECK(contains(estimate.err, "--force"));
  CHECK_FALSE(contains(estimate.err, "--journal"));
  const Run verify =
      run_shell("$nonet solve --count --certificate '" + scratch_path("many.json") + "' 123456789" +
                std::string(72, '.') + " && $nonet verify '" + scratch_path("many.json") + "'");
  CHECK(verify.status == 2);
  CHECK(contains(verify.err, "--journal"));
}

TEST_CASE("lost output is an error") {
  CHECK(run_nonet("count sudoku >/dev/full").status == 2);
  CHECK(run_nonet("count sudoku --certificate /dev/full").status == 2);
  CHECK(run_nonet("--help >/dev/full").status == 2);
  CHECK(run_nonet("explain --help >/dev/full").status == 2);
}

TEST_CASE("verify tells false from malformed") {
  const std::string good = run_nonet("count sudoku --box 2x2 --certificate -").out;
  const auto with = [&](const std::string& from, const std::string& to) {
    return run_nonet("verify", std::string(good).replace(good.find(from), from.size(), to));
  };
  CHECK(run_nonet("verify", good).status == 0);
  CHECK(with("\"288\"", "\"289\"").status == 1);
  CHECK(with("\"288\"", "\"many\"").status == 2);
  CHECK(with("2x2", "9x9").status == 2);
  CHECK(contains(with("certificate/1", "certificate/99").err, "later nonet"));
  CHECK(contains(run_nonet("verify", good.substr(0, 90)).err, "line"));
}

TEST_CASE("reproduce gives rows, statuses and reports") {
  const std::string report = scratch_path("report.tex");
  const Run run = run_nonet("reproduce sudoku-2x2 sudoku-2x6 --json --report " + report);
  CHECK(run.status == 0);
  const Json json = run.json();
  const auto rows = JsonField(json, "output")["claims"].items();
  REQUIRE(rows.size() == 2);
  CHECK(rows[0]["computed"].text() == "288");
  CHECK(rows[0]["status"].text() == "agrees");
  CHECK(rows[0]["verified_by"].text().starts_with("in full"));
  CHECK(rows[1]["status"].text() == "cited");
  CHECK(contains(read_text(report), "\\end{document}"));
}

TEST_CASE("every claim has its own id, and a source if it has a published value") {
  const Json json = run_nonet("reproduce --list --json").json();
  std::string ids = " ";
  for (const JsonField& row : JsonField(json, "output")["claims"].items()) {
    INFO(row["id"].text());
    CHECK_FALSE(contains(ids, " " + row["id"].text() + " "));
    if (row["published"].json() != Json()) CHECK(row["source"].json() != Json());
    ids += row["id"].text() + " ";
  }
}

}  // namespace nonet::test
