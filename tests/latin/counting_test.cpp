#include <map>
#include <numeric>
#include <set>

#include "api/latin.hpp"
#include "core/arithmetic.hpp"
#include "core/random.hpp"
#include "latin/counting/bipartite.hpp"
#include "latin/counting/class_values.hpp"
#include "latin/counting/regular_graphs.hpp"
#include "tests/support/test.hpp"
#include "verify/latin/matrices.hpp"

namespace nonet::latin {
namespace {

std::vector<GraphClass> classes_of(int order, int degree) {
  const Control control;
  jobs::Job job("test", control);
  return regular_graphs(job, order, degree);
}

ClassValues table_of(const std::vector<GraphClass>& classes, const std::vector<std::uint64_t>& values) {
  Fingerprints scratch;
  std::vector<std::uint64_t> fingerprints(classes.size());
  for (std::size_t i = 0; i < classes.size(); ++i) fingerprints[i] = scratch.of(classes[i].graph);
  return {classes, fingerprints, values};
}

Bipartite shuffled(Bipartite graph, Random& random) {
  for (int side = 0; side < 2; ++side) {
    for (int row = graph.order - 1; row > 0; --row)
      std::swap(graph.rows[row], graph.rows[random.below(row + 1)]);
    graph = graph.transpose();
  }
  return graph;
}

// The column's bit in each row, for every perfect matching.
std::vector<PackedBipartite> matchings_by_brute_force(const Bipartite& graph) {
  std::vector<PackedBipartite> found;
  std::vector<int> bits(graph.order);
  std::iota(bits.begin(), bits.end(), 0);
  do {
    Bipartite matching{graph.order};
    for (int row = 0; row < graph.order; ++row) matching.rows[row] = graph.rows[row] & 1 << bits[row];
    if (std::count(matching.rows.begin(), matching.rows.begin() + graph.order, 0) == 0)
      found.push_back(pack(matching));
  } while (std::next_permutation(bits.begin(), bits.end()));
  std::sort(found.begin(), found.end());
  return found;
}

TEST_CASE("the classes of regular graphs hold every matrix") {
  for (int order = 1; order <= max_graph_order; ++order) {
    for (int degree = 1; degree <= (order <= 9 ? std::min(order, 5) : 3); ++degree) {
      Integer matrices;
      for (const GraphClass& each : classes_of(order, degree)) matrices += each.matrices;
      CAPTURE(order, degree);
      CHECK(matrices == verify::latin::regular_matrices(order, degree));
    }
  }
}

TEST_CASE("the greatest form undoes any reordering") {
  Random random(1);
  for (const auto& [order, degree] : {std::pair{8, 4}, {11, 2}, {10, 3}, {7, 6}}) {
    for (const GraphClass& each : classes_of(order, degree)) {
      REQUIRE(greatest_form(shuffled(each.graph, random)) == each.graph);
      REQUIRE(each.self_dual == (greatest_form(each.graph.transpose()) == each.graph));
      REQUIRE(unpack(order, pack(each.graph)) == each.graph);
    }
  }
}

TEST_CASE("matchings are those that brute force finds", "[kernel]") {
  test::on_each_vector_path([] {
    Matchings matchings;
    for (const auto& [order, degree] : {std::pair{1, 1}, {2, 2}, {5, 3}, {7, 4}, {7, 7}}) {
      for (const GraphClass& each : classes_of(order, degree)) {
        matchings.list_all(each.graph);
        std::vector<PackedBipartite> listed;
        listed.reserve(matchings.size());
        for (std::size_t i = 0; i < matchings.size(); ++i) listed.push_back(pack(matchings.edges(order, i)));
        std::sort(listed.begin(), listed.end());
        REQUIRE(listed == matchings_by_brute_force(each.graph));
      }
    }
  });
}

TEST_CASE("a look-up is exact where fingerprints collide", "[kernel]") {
  const std::vector<GraphClass> classes = classes_of(9, 4);
  std::vector<std::uint64_t> values(classes.size());
  std::iota(values.begin(), values.end(), 1);
  test::on_each_vector_path([&] {
    const ClassValues table = table_of(classes, values);
    Fingerprints scratch;
    Random random(2);
    std::set<std::uint64_t> finer;
    std::map<std::uint64_t, int> classes_by_fingerprint;
    for (std::size_t i = 0; i < classes.size(); ++i) {
      const Bipartite member = shuffled(i % 2 == 0 ? classes[i].graph : classes[i].graph.transpose(), random);
      REQUIRE(scratch.of(member) == scratch.of(classes[i].graph));
      REQUIRE(table.of(member, scratch) == values[i]);
      ++classes_by_fingerprint[scratch.of(member)];
      REQUIRE(scratch.finer(member) == scratch.finer(classes[i].graph));
      finer.insert(scratch.finer(member));
    }
    // So all three ways to look a class up were needed.
    CHECK(classes_by_fingerprint.size() < finer.size());
    CHECK(finer.size() < classes.size());
    CHECK(classes_by_fingerprint.size() > classes.size() / 2);
  });
}

TEST_CASE("the sketches of a vector are those of the plain definition, and belong to the class", "[kernel]") {
  test::on_each_vector_path([&] {
    Random random(5);
    Scratch scratch;
    for (const auto& [order, degree] : {std::pair{2, 2}, {7, 4}, {10, 5}, {11, 6}}) {
      const Bipartite graph = with_rare_edge_first(random_class(order, degree, random).graph);
      scratch.matchings.list_through_an_edge(graph);
      scratch.fingerprints.compute_sketches(graph, scratch.matchings);
      for (std::size_t i = 0; i < scratch.matchings.size(); i += 1 + i / 100) {
        const Bipartite rest = graph.toggled(scratch.matchings.edges(order, i));
        REQUIRE(rest.degree() == degree - 1);
        REQUIRE(scratch.fingerprints.sketch(i) == sketch_of(shuffled(rest.transpose(), random)));
      }
    }
  });
}

TEST_CASE("sums of look-ups are exact, at once or deferred, where sketches collide and values are large",
          "[kernel]") {
  const std::vector<GraphClass> classes = classes_of(9, 4);
  Random random(6);
  std::vector<std::uint64_t> values;
  std::map<PackedBipartite, std::uint64_t> by_class;
  for (const GraphClass& each : classes) {
    values.push_back(24 * (1 + random.below(values.size() % 9 == 0 ? std::uint64_t{1} << 40 : 1000)));
    by_class[pack(each.graph)] = values.back();
  }
  std::vector<Bipartite> graphs;
  std::vector<std::uint64_t> expected;
  Matchings matchings;
  while (graphs.size() < 10) {
    const Bipartite& graph = graphs.emplace_back(random_class(9, 5, random).graph);
    matchings.list_all(graph);
    std::uint64_t& sum = expected.emplace_back();
    for (std::size_t i = 0; i < matchings.size(); ++i)
      sum += by_class.at(pack(class_of(graph.toggled(matchings.edges(9, i))).graph));
  }
  test::on_each_vector_path([&] {
    const ClassValues table = table_of(classes, values);
    Scratch scratch;
    CHECK(table.sums_without(graphs, &Matchings::list_all, scratch) == expected);
    CHECK(table.deferred_sums(graphs, &Matchings::list_all, scratch) == expected);
  });
}

TEST_CASE("deferred look-ups agree with immediate ones over several windows and lists") {
  // Made-up sketches fill the table, so the graphs' own land on arbitrary values, or on none.
  Random random(7);
  std::vector<Sketch> sketches;
  std::vector<std::uint64_t> values;
  while (sketches.size() < 1'000'000) {
    sketches.push_back({static_cast<std::uint32_t>(random.below(std::uint64_t{1} << 32)),
                        static_cast<std::uint32_t>(random.below(1U << Sketch::key_bits))});
    values.push_back(6 * sketches.size());
  }
  const SketchTable table(sketches, values, Control());
  std::size_t right = 0;
  std::size_t missed = 0;
  for (std::size_t i = 0; i < sketches.size(); ++i) {
    right += table.of(sketches[i]) == values[i] ? 1 : 0;
    missed += table.of(sketches[i]) == 0 ? 1 : 0;
  }
  CHECK(right + missed == sketches.size());
  CHECK(missed < sketches.size() / 200);

  Scratch scratch;
  for (const auto& [order, degree] : {std::pair{11, 6}, {7, 4}}) {
    std::vector<SketchTable::Found> expected;
    while (!scratch.deferred.full()) {
      const Bipartite graph = random_class(order, degree, random).graph;
      scratch.matchings.list_all(graph);
      expected.push_back(table.find(graph, scratch.matchings, scratch.fingerprints));
      table.defer(graph, scratch.matchings, scratch.fingerprints, scratch.deferred);
    }
    std::vector<SketchTable::Found> found = table.find(scratch.deferred);
    REQUIRE(found.size() == expected.size());
    for (std::size_t i = 0; i < found.size(); ++i) {
      for (auto* each : {&found[i], &expected[i]}) std::sort(each->missed.begin(), each->missed.end());
      REQUIRE((found[i].sum == expected[i].sum && found[i].missed == expected[i].missed));
    }
  }
}

TEST_CASE("generated terms are the stored ones") {
  for (const int rows : {3, 6, 8}) {
    const Result stored = count_latin({.order = 8, .rows = rows});
    const Result generated = count_latin({.order = 8, .rows = rows, .generate_terms = true});
    CHECK(generated.terms.empty());
    CHECK(generated.value() == stored.value());
    REQUIRE(generated.term_count() == stored.terms.size());
    auto expected = stored.terms.begin();
    generated.for_each_term([&](const Term& term) {
      REQUIRE((term.label == expected->label && term.weight == expected->weight &&
               term.count == expected->count));
      ++expected;
    });
    CHECK(expected == stored.terms.end());
  }
}

TEST_CASE("a look-up fails loudly if the list lacks the class") {
  std::vector<GraphClass> classes = classes_of(6, 2);
  const Bipartite missing = classes.front().graph;
  classes.erase(classes.begin());
  const ClassValues table = table_of(classes, std::vector<std::uint64_t>(classes.size(), 1));
  Fingerprints scratch;
  CHECK_THROWS_AS(table.of(missing, scratch), std::logic_error);
}

TEST_CASE("every vector path and thread count gives the same terms", "[kernel]") {
  Control one_thread;
  one_thread.threads = 1;
  const Result expected = count_latin({.order = 8}, one_thread);
  CHECK(expected.value().str() == "108776032459082956800");
  test::on_each_vector_path([&] {
    Control three_threads;
    three_threads.threads = 3;
    const Result result = count_latin({.order = 8}, three_threads);
    const auto same = [](const Term& a, const Term& b) {
      return a.label == b.label && a.weight == b.weight && a.count == b.count;
    };
    CHECK(std::equal(result.terms.begin(), result.terms.end(), expected.terms.begin(), expected.terms.end(),
                     same));
  });
}

TEST_CASE("two rows are a permutation and a derangement") {
  Integer derangements = 1;
  for (int order = 2; order <= max_graph_order; ++order) {
    CHECK(count_latin({.order = order, .rows = 1}).value() == factorial(order));
    CHECK(count_latin({.order = order, .rows = 2}).value() == factorial(order) * derangements);
    derangements = derangements * (order + 1) + (order % 2 == 0 ? -1 : 1);
  }
}

TEST_CASE("the counts of order 9 are the published ones") {
  CHECK(count_latin({.order = 9}).value().str() == "5524751496156892842531225600");
  CHECK(count_latin({.order = 9, .rows = 7, .reduced = true}).value().str() == "224382967916691456");
  CHECK(count_latin({.order = 9, .rows = 8, .reduced = true}).value().str() == "377597570964258816");
}

TEST_CASE("a sample is made of the terms of the whole count") {
  for (int order = 2; order <= 9; ++order) {
    std::map<std::string, Term> whole;
    for (const Term& term : count_latin({.order = order}).terms)
      whole[term.label.substr(0, term.label.find(' '))] = term;
    const Result sample = sample_latin(order, 12, order);
    CHECK(sample.terms.size() >= (order == 9 ? 10 : 1));
    for (const Term& term : sample.terms) {
      CHECK((term.weight == whole.at(term.label).weight && term.count == whole.at(term.label).count));
      whole.erase(term.label);
    }
  }
}

TEST_CASE("random graphs estimate the number of classes") {
  Random random(3);
  std::vector<GraphClass> draws;
  while (draws.size() < 4000) draws.push_back(random_class(9, 4, random));
  const double ratio =
      static_cast<double>(estimated_classes(draws)) / static_cast<double>(classes_of(9, 4).size());
  CHECK((ratio > 0.8 && ratio < 1.25));
}

TEST_CASE("the verifier's two ways to factorise a graph agree") {
  Random random(4);
  for (const auto& [order, degree] : {std::pair{3, 1}, {6, 2}, {11, 3}, {9, 4}, {8, 5}}) {
    const verify::latin::Matrix matrix{order, random_class(order, degree, random).graph.rows};
    CHECK(colourings(matrix, Control()) == permutation_sequences(matrix, degree, Control()));
  }
  // All graphs of degree 6 and order 7 are alike, and each last row goes with one of them.
  const verify::latin::Matrix all_but_one{7, random_class(7, 6, random).graph.rows};
  CHECK(colourings(all_but_one, Control()) * factorial(7) == count_latin({.order = 7}).value());
}

TEST_CASE("a count that is stopped has no value") {
  Control control;
  control.threads = 1;
  control.on_progress = [&](const Progress& progress) {
    if (progress.stage == "complements" && progress.done == 5) control.request_stop();
  };
  const bool generate_terms = GENERATE(false, true);
  const Result result = count_latin({.order = 8, .generate_terms = generate_terms}, control);
  CHECK(result.term_count() == 5);
  CHECK(result.lower_bound() < count_latin({.order = 8}).value());
  CHECK_THROWS_AS(result.value(), Stopped);
}

}  // namespace
}  // namespace nonet::latin
