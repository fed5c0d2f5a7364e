#include <algorithm>

#include "api/reproduce.hpp"
#include "api/sequences.hpp"
#include "core/json_field.hpp"
#include "core/text.hpp"
#include "tests/support/test.hpp"

namespace nonet::test {

TEST_CASE("every sequence begins with its published terms") {
  const std::vector<Sequence> all = list_sequences();
  const std::vector<ClaimRow> rows = list_claims({"oeis"});
  REQUIRE(all.size() >= 60);
  REQUIRE(rows.size() == all.size());
  for (std::size_t i = 0; i < all.size(); ++i) {
    CAPTURE(all[i].id);
    CHECK((i == 0 || all[i - 1].id < all[i].id));
    // The last terms that `reproduce` compares take nearly all of its time.
    std::vector<std::string> published = words(rows[i].published);
    published.resize(std::max<std::size_t>(1, 2 * published.size() / 3));
    std::vector<std::string> computed;
    compute_sequence(all[i].id, static_cast<int>(published.size()), [&](int n, const Integer& term) {
      CHECK(n == all[i].offset + std::ssize(computed));
      computed.push_back(term.str());
    });
    CHECK(computed == published);
  }
}

TEST_CASE("a sequence is a b-file from the entry's offset, or a table, or JSON") {
  CHECK(run_nonet("sequence A000573 --terms 3").out == "4 4\n5 56\n6 6552\n");
  CHECK(run_nonet("sequence a573 --terms 1 --to csv").out == "n,A000573\n4,4\n");
  CHECK(run_nonet("sequence A057771 --terms 1").out == "0 0\n");
  const Json json = run_nonet("sequence A006717 --terms 3 --json").json();
  CHECK(json.find("terms")->dump() == R"(["1","3","15"])");
  CHECK((*json.find("offset") == Json(0) && *json.find("complete") == Json(true)));
  CHECK(contains(run_nonet("reproduce oeis-A002186").out, "agrees"));
}

TEST_CASE("a stopped sequence keeps its finished terms, and names the next") {
  Control control;
  int last = 0;
  const auto stop_at_three = [&](int n, const Integer& /*term*/) {
    last = n;
    if (n == 3) control.request_stop();
  };
  std::string message;
  try {
    compute_sequence("A000315", 9, stop_at_three, control);
  } catch (const std::exception& stop) {
    message = stop.what();
  }
  CHECK(message == "A000315, n = 4: the work is unfinished");
  CHECK(last == 3);
}

TEST_CASE("the list of sequences is searched by a word") {
  const Json json = run_nonet("sequence --list KAYLES --json").json();
  std::vector<std::string> ids;
  for (const JsonField& one : JsonField(json, "the list")["sequences"].items())
    ids.push_back(one["id"].text());
  CHECK(ids == std::vector<std::string>{"A002186", "A316533", "A316632", "A344227"});
  CHECK(contains(run_nonet("sequence --list A000315").out, "nonet count latin {n} --reduced"));
}

TEST_CASE("a sequence that cannot be computed is refused before any term") {
  for (const auto& [arguments, cause] : {std::pair{"", "name an OEIS entry"},
                                         {"A000001", "not covered"},
                                         {"latin", "not the number of an OEIS entry"},
                                         {"A000315 --terms 0", "--terms"},
                                         {"A000315 --terms 12", "A000315, n = 12: order 12 is out of reach"},
                                         {"A036685 --terms 99", "only 42 heaps"},
                                         {"--list --terms 3", "--terms"},
                                         {"--list --to bfile", "b-file"}}) {
    const Run run = run_nonet(std::string("sequence ") + arguments);
    CAPTURE(arguments, run.err);
    CHECK((run.status == 2 && run.out.empty() && contains(run.err, cause)));
  }
}

}  // namespace nonet::test
