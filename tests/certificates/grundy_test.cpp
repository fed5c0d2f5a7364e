// The fast check of Grundy tables, against the definition.
#include "api/nim.hpp"
#include "core/random.hpp"
#include "tests/support/test.hpp"
#include "verify/nim/heaps.hpp"

namespace nonet::test {
namespace {

namespace checker = verify::nim;

checker::Values table_values(const std::string& game, std::uint64_t up_to) {
  const NimTable table = nim_table({game}, {.up_to = up_to});
  checker::Values values;
  for (std::uint64_t entry = 0; entry < table.size(); ++entry) values.push_back(table.value(entry));
  return values;
}

// Why the table is rejected; empty if it passes in full.
std::string table_problem(const std::string& game, std::uint64_t up_to, const checker::Values& values) {
  const Json claim = Json::Object{{"game", game}, {"up_to", up_to}};
  const verify::Certificate certificate(verify::certificate_header("nim-table", claim), "the table");
  const Control control;
  verify::Audit audit(certificate, control, 0, 0);
  try {
    checker::check_table_values(audit, values);
  } catch (const verify::Rejection& rejection) {
    return rejection.what();
  }
  return audit.sampled() ? "only a sample was checked" : "";
}

TEST_CASE("the fast test of a heap agrees with the mex of all its options, on true and on spoilt tables",
          "[kernel]") {
  // With a sparse space, with one that needs the heap's parity, with none, and without splits.
  for (const auto& [game, size] : {std::pair<std::string, checker::Number>{"0.77", 3000},
                                   {"0.56", 4000},
                                   {"0.104", 3000},
                                   {"0.454", 3000},
                                   {"0.127", 2000},
                                   {"grundy", 70'000},
                                   {"0.007", 1500},
                                   {"lasker", 200},
                                   {"subtract:squares", 1000}}) {
    CAPTURE(game);
    const Json name = game;
    const checker::Rules rules = checker::rules_named({name, "the game"}, {name, "the game"}, size);
    checker::Values values = table_values(game, size - 1);
    Random random(size);
    on_each_vector_path([&, size = size] {
      int disagreements = 0;
      for (int trial = 0; trial < 150; ++trial) {
        const auto heap = static_cast<checker::Number>(random.below(size));
        const std::uint16_t true_value = values[heap];
        // A heap takes its own value, a lesser one or any.
        if (trial % 3 > 0)
          values[heap] = random.below(trial % 3 == 1 ? true_value + 1 : checker::value_bound(values));
        const checker::MexTest test(rules, values, size);
        checker::MexTest::Scratch scratch(checker::value_bound(values));
        for (const checker::Number tested : {heap, std::min(heap + 1 + trial, size - 1)}) {
          checker::Seen seen(scratch.seen.size() + 1);
          checker::mark_options(rules, values, tested, seen);
          if (test.holds(tested, scratch) != (checker::mex(seen) == values[tested])) ++disagreements;
        }
        values[heap] = true_value;
      }
      CHECK(disagreements == 0);
    });
  }
}

TEST_CASE("a long table is checked in full, and one wrong entry is found anywhere") {
  for (const auto& [game, up_to] : {std::pair<std::string, std::uint64_t>{"0.56", 90'000},
                                    {"0.137", 90'000},
                                    {"subtract:1,3,4", 90'000},
                                    {"wythoff", 1000},
                                    {"circular-kayles", 90'000},
                                    {"calculator", 90'000},
                                    {"fibonacci", 1000},
                                    {"race:100000:10", 90'000}}) {
    CAPTURE(game);
    checker::Values values = table_values(game, up_to);
    CHECK(table_problem(game, up_to, values).empty());
    const std::size_t entry = values.size() - 2 - Random(up_to).below(values.size() / 4);
    values[entry] ^= 1;
    CHECK(contains(table_problem(game, up_to, values), "is given the value"));
  }
}

}  // namespace
}  // namespace nonet::test
