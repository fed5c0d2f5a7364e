#include <algorithm>

#include "api/nim.hpp"
#include "api/verify.hpp"
#include "core/files.hpp"
#include "core/json_field.hpp"
#include "core/random.hpp"
#include "tests/support/test.hpp"

namespace nonet {
namespace {

using test::contains;
using test::input_error;
using test::scratch_path;

using Values = std::vector<std::uint64_t>;

Values values_of(const std::string& game, std::uint64_t up_to, int threads = 1) {
  Control control;
  control.threads = threads;
  const NimTable table = nim_table({game}, {.up_to = up_to}, control);
  Values values;
  for (std::uint64_t entry = 0; entry < table.size(); ++entry) values.push_back(table.value(entry));
  return values;
}

Json saved_table(const std::string& game, std::uint64_t up_to) {
  const std::string path = scratch_path("table.json");
  nim_table({game}, {.up_to = up_to, .save = path});
  return Json::parse(read_text(path), path);
}

Json period_certificate(const std::string& game) {
  const std::string path = scratch_path("period.json");
  REQUIRE(nim_period({game}, {.certificate = path}).proved);
  return Json::parse(read_text(path), path);
}

Json with_value(Json certificate, std::size_t entry, int value) {
  Json::Array values = *certificate.find("values")->get_if<Json::Array>();
  values.at(entry) = value;
  return certificate.set("values", values);
}

Json with_claim(Json certificate, const std::string& key, const Json& value) {
  return certificate.set("claim", Json(*certificate.find("claim")).set(key, value));
}

std::string problem_of(const Json& certificate) { return verify_document(certificate).problem; }

TEST_CASE("small tables are as worked out by hand") {
  CHECK(values_of("kayles", 11) == Values{0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6});
  CHECK(values_of("dawson", 10) == Values{0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3});
  CHECK(values_of("grundy", 9) == Values{0, 0, 0, 1, 0, 2, 1, 0, 2, 1});
  CHECK(values_of("subtract:1,3,4", 8) == Values{0, 1, 0, 1, 2, 3, 2, 0, 1});
  CHECK(values_of("circular-kayles", 5) == Values{0, 1, 2, 0, 0, 0});
  CHECK(values_of("wythoff", 2) == Values{0, 1, 2, 1, 2, 0, 2, 0, 1});
  CHECK(values_of("subtract:1-100000", 70'000).back() == 70'000);
}

TEST_CASE("every game's table passes the verifier") {
  for (const char* game :
       {"nim", "lasker", "squares", "primes", "subtract:2,5,7", "subtract:1-10", "0.312", "4.0", "4.33",
        "circular-kayles", "wythoff", "wythoff:3", "fibonacci", "race", "calculator"}) {
    CAPTURE(game);
    const Verdict verdict = verify_document(saved_table(game, 70));
    CHECK(verdict.problem.empty());
    CHECK_FALSE(verdict.sampled);
  }
}

TEST_CASE("every game's misere winners pass the verifier, which rejects a false one") {
  const std::string path = scratch_path("winners.json");
  for (const char* game : {"nim", "lasker", "squares", "subtract:2,5,7", "0.3F", "grundy", "circular-kayles",
                           "wythoff:2", "fibonacci", "race:20:3", "calculator", "dawson"}) {
    CAPTURE(game);
    nim_table({game}, {.up_to = 12, .save = path, .misere = true});
    CHECK(verify_file(path).problem.empty());
  }
  CHECK(contains(problem_of(with_value(Json::parse(read_text(path), path), 1, 1)),
                 "entry 1 is won by the second"));
  const NimTable by_quotient = nim_table({"kayles"}, {.up_to = 1000, .misere = true});
  const NimTable by_search = nim_table({"kayles"}, {.up_to = 25, .misere = true});
  for (std::uint64_t heap = 0; heap <= 25; ++heap) CHECK(by_quotient.value(heap) == by_search.value(heap));
}

TEST_CASE("random octal games agree with the definition, past the start of the sieve") {
  Random random(4);
  for (int trial = 0; trial < 40; ++trial) {
    std::string code = trial % 5 == 0 ? "4." : "0.";
    for (int digit = 0; digit < 2 + trial % 3; ++digit) code += std::to_string(random.below(8));
    code += std::to_string(1 + random.below(7));
    CAPTURE(code);
    CHECK(problem_of(saved_table(code, 6000)).empty());
  }
}

TEST_CASE("sparse spaces, with and without the heap's parity, agree with the definition on every vector path",
          "[kernel]") {
  for (const char* game : {"0.56", "0.104", "0.127", "0.376", "grundy", "0.007"}) {
    CAPTURE(game);
    const std::uint64_t last = std::string(game) == "grundy" ? 45'000 : 24'000;
    CHECK(problem_of(saved_table(game, last)).empty());
    const Values widest = values_of(game, last);
    test::on_each_vector_path([&] { CHECK(values_of(game, last) == widest); });
  }
}

TEST_CASE("threads do not change a table") {
  CHECK(values_of("0.007", 35'000, 2) == values_of("0.007", 35'000));
  CHECK(values_of("0.6", 70'000, 2) == values_of("0.6", 70'000));
  CHECK(values_of("0.376", 50'003, 3) == values_of("0.376", 50'003));
}

TEST_CASE("a period is announced exactly when the table is long enough to prove it") {
  const NimPeriod kayles = nim_period({"kayles"});
  CHECK(kayles.searched_to == 2 * 71 + 2 * 12 + 2 - 1);
  CHECK(nim_period({"kayles"}, {.up_to = kayles.searched_to}).proved);
  CHECK_FALSE(nim_period({"kayles"}, {.up_to = kayles.searched_to - 1}).proved);
  for (std::uint64_t last = 0; last < 170; ++last) CHECK_FALSE(nim_period({"0.4"}, {.up_to = last}).proved);
  CHECK(nim_period({"0.6"}, {.up_to = 5000}).searched_to == 5000);
  CHECK_FALSE(nim_period({"grundy"}).proved);
  CHECK(nim_period({"circular-kayles"}).preperiod == 3);
}

TEST_CASE("the periods of random subtraction games pass the verifier") {
  Random random(9);
  for (int trial = 0; trial < 40; ++trial) {
    std::string game = "subtract:" + std::to_string(1 + random.below(4));
    for (int member = 0; member < trial % 5; ++member) game += "," + std::to_string(1 + random.below(25));
    CAPTURE(game);
    CHECK(problem_of(period_certificate(game)).empty());
  }
}

TEST_CASE("the verifier rejects a false table or period") {
  CHECK(contains(problem_of(with_value(saved_table("0.6", 300), 200, 0)), "heap 200 is given the value 0"));
  CHECK(contains(problem_of(with_value(saved_table("wythoff", 9), 55, 0)), "entry 55"));
  CHECK(contains(problem_of(with_value(saved_table("fibonacci", 9), 8, 1)), "entry 8"));
  CHECK(contains(problem_of(with_claim(saved_table("0.161", 600), "game", "0.36")), "heap 519"));
  CHECK(contains(problem_of(with_claim(saved_table("0.6", 30), "up_to", 40)), "cannot have 31 values"));

  const Json kayles = period_certificate("kayles");
  CHECK(problem_of(kayles).empty());
  CHECK_FALSE(problem_of(with_claim(kayles, "period", 11)).empty());
  CHECK_FALSE(problem_of(with_claim(kayles, "period", 24)).empty());
  CHECK_FALSE(problem_of(with_claim(kayles, "preperiod", 70)).empty());
  CHECK(contains(problem_of(with_claim(kayles, "preperiod", 72).set("values", values_of("kayles", 90))),
                 "heap 71"));
  CHECK(contains(problem_of(with_claim(kayles, "period", 24).set("values", values_of("kayles", 99))),
                 "shorter"));

  // The first three values of 0.4 are 0, and prove nothing.
  const Json hasty = with_claim(with_claim(with_claim(kayles, "game", "0.4"), "period", 1), "preperiod", 0);
  CHECK(contains(problem_of(Json(hasty).set("values", Values{0, 0, 0})), "heap 3"));
}

TEST_CASE("a long table is saved beside its certificate, extended, and checked by a sample") {
  const std::string path = scratch_path("long.json");
  nim_table({"0.56"}, {.up_to = 30'001, .save = path});
  const NimTable extended = nim_table({"0.56"}, {.up_to = 120'000, .from = path, .save = path});
  CHECK(summarise(extended).sum == summarise(nim_table({"0.56"}, {.up_to = 120'000})).sum);
  CHECK(contains(input_error([&] { nim_table({"0.6"}, {.from = path}); }), "this is a table of '0.56'"));
  const Verdict verdict = verify_file(path, {.sample = 5});
  CHECK(verdict.accepted);
  CHECK(verdict.sampled);

  const std::string values = read_text(path + ".values.txt");
  write_file(path + ".values.txt", "1" + values.substr(1));
  CHECK(contains(input_error([&] { nim_table({"0.56"}, {.from = path}); }), "checksum"));
  write_file(path + ".values.txt", values.substr(0, 1000));
  CHECK(contains(input_error([&] { verify_file(path); }), "the file ends after"));
}

TEST_CASE("a stop saves the finished part of a table") {
  const std::string path = scratch_path("stopped.json");
  Control control;
  control.on_progress = [&](const Progress& progress) {
    if (progress.done > 3000) control.request_stop();
  };
  CHECK_THROWS_AS(nim_table({"0.6"}, {.up_to = 100'000, .save = path}, control), Stopped);
  const Verdict verdict = verify_file(path);
  CHECK(verdict.accepted);
  CHECK(JsonField(verdict.claim, "claim")["up_to"].integer() > 3000);
}

TEST_CASE("a value too large for a table is an error") {
  const std::string path = scratch_path("nim.json");
  CHECK(contains(input_error([&] { nim_table({"nim"}, {.up_to = 70'000, .save = path}); }),
                 "heap 65536 is above 65535"));
}

TEST_CASE("the stored formats of version 1 still open") {
  for (const char* kind : {"table", "table-beside", "period", "solution", "quotient", "misere-table"}) {
    CAPTURE(kind);
    CHECK(verify_file(test::sample_path("nim-" + std::string(kind) + "-1.json")).accepted);
  }
  CHECK(nim_table({"0.6"}, {.up_to = 60, .from = test::sample_path("nim-table-1.json")}).value(60) ==
        values_of("0.6", 60).back());
}

}  // namespace
}  // namespace nonet
