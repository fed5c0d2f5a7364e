#include <fmt/core.h>

#include <set>

#include "api/latin/arguments.hpp"
#include "api/latin_census.hpp"
#include "api/question/symmetric.hpp"
#include "api/reproduce/claim.hpp"
#include "core/arithmetic.hpp"
#include "latin/counting/regular_graphs.hpp"
#include "latin/squares/main_classes.hpp"
#include "verify/latin/sign_sums.hpp"

namespace nonet::catalogue {
namespace {

using Find = std::function<Finding(const Control&)>;

constexpr int last_order = 11;
constexpr const char* by_matchings = "mass formula, and disjoint permutations listed";

// How many terms to recompute; 0 for all. Where all would take many minutes, `nonet verify` does it on
// request.
std::uint64_t sample_for(int order, int rows) {
  if (order == 10) return rows >= 5 ? 200 : 0;
  if (order < 10 || rows < 4) return 0;
  return rows == 4 ? 2000 : 20;
}

// The verifier's methods. Beside a sample it makes a check that covers every term.
std::string rectangle_checks(int order, int rows) {
  if (order <= 6) return "brute force";
  if (sample_for(order, rows) == 0) return by_matchings;
  if (rows <= verify::latin::max_rows_by_signs)
    return fmt::format("{}; the whole value by a sum over signs", by_matchings);
  return fmt::format("{}; {} of every term by a sum over signs, against accidents but not forgery",
                     by_matchings, rows < order - 1 ? "the first factor" : "both factors");
}

Finding rectangles(int order, int rows, bool reduced, Seed seed, const Control& control) {
  const LatinOptions options{.order = order,
                             .rows = rows,
                             .reduced = reduced,
                             .generate_terms = true,
                             .method = LatinMethod::graphs};
  return verified(count_latin(options, control), rectangle_checks(order, rows), control,
                  {.sample = sample_for(order, rows), .seed = seed.value_or(0)});
}

// How much of the table of rectangles each tier takes. Nothing for what is only cited: the verifier would
// need days for 9 x 11.
std::optional<Tier> tier_of(int order, int rows) {
  if (rows <= 3) return Tier::quick;
  if (order == 11 && rows == 9) return std::nullopt;
  if (order == 11) return rows == 4 ? Tier::standard : Tier::long_running;
  return order == 10 || (order == 9 && rows == 7) ? Tier::standard : Tier::quick;
}

// The cost that a claim of order 11 states, rounded up: an hour for the graphs of degree 5 and their check,
// and five hours for the squares, which also count each graph's complement.
double core_seconds_of(int order, int rows) {
  if (order < 11 || rows < 5) return 0;
  return 3600.0 * (rows == 5 ? 1 : 5);
}

void add(std::vector<Claim>& claims, std::string id, std::optional<Tier> tier, std::string statement,
         Find find, double core_seconds = 0) {
  claims.push_back({std::move(id), tier.value_or(Tier::long_running), std::move(statement),
                    tier ? std::move(find) : Find(), tier ? core_seconds : 0});
}

// The rectangles for which the graphs would take hours, or are out of reach. A claim that states its cost is
// recounted modulo one prime.
void add_long_rectangles(std::vector<Claim>& claims, int n, int k, Seed seed) {
  constexpr int last_quick[] = {0, 0, 0, 20, 17, 13, 0, 0, 0};
  constexpr int last_standard[] = {0, 0, 0, 20, 17, 15, 13, 11, 0};
  const Tier tier = n <= last_quick[k]      ? Tier::quick
                    : n <= last_standard[k] ? Tier::standard
                                            : Tier::long_running;
  const double core_seconds = k == 8 ? (n == 11 ? 1800 : 3 * 3600) : k == 7 && n == 13 ? 360 : 0;
  const Find find = [=](const Control& control) {
    return verified(count_latin({.order = n, .rows = k, .reduced = true}, control),
                    k == 3 ? "a generating function" : "a recount in separate code, modulo other primes",
                    control, {.sample = core_seconds > 0 ? 1U : 0U, .seed = seed.value_or(0)});
  };
  add(claims, fmt::format("latin-rectangles-{}x{}", k, n), tier,
      fmt::format("Reduced {} x {} Latin rectangles", k, n), find, core_seconds);
}

void add_squares_and_rectangles(std::vector<Claim>& claims, Seed seed) {
  std::vector<Claim> table;
  for (int n = 1; n <= last_order; ++n) {
    const Shared<Finding> squares(
        [n, seed](const Control& control) { return rectangles(n, n, false, seed, control); });
    const Find reduced = [n, squares](const Control& control) {
      Finding finding = squares.get(control);
      finding.computed =
          exact_quotient(*Integer::parse(finding.computed), factorial(n) * factorial(n - 1)).str();
      finding.method = "the number of squares, over n! (n - 1)!";
      return finding;
    };
    add(
        claims, fmt::format("latin-{}", n), tier_of(n, n), fmt::format("Latin squares of order {}", n),
        [squares](const Control& control) { return squares.get(control); }, core_seconds_of(n, n));
    add(claims, fmt::format("latin-{}-reduced", n), tier_of(n, n),
        fmt::format("Reduced Latin squares of order {}", n), reduced, core_seconds_of(n, n));
    // A square's last row is forced, so the table's last two entries are the reduced squares.
    for (int k = 1; k < n; ++k) {
      if (n == last_order && k >= 5 && k <= 8) {
        add_long_rectangles(table, n, k, seed);
        continue;
      }
      add(
          table, fmt::format("latin-rectangles-{}x{}", k, n), tier_of(n, k),
          fmt::format("Reduced {} x {} Latin rectangles", k, n),
          k == n - 1 ? reduced
                     : [n, k, seed](const Control& control) { return rectangles(n, k, true, seed, control); },
          core_seconds_of(n, k));
    }
  }
  for (const auto& [k, longest] : {std::pair{3, 20}, {4, 17}, {5, 15}, {6, 15}, {7, 13}, {8, 12}}) {
    for (int n = last_order + 1; n <= longest; ++n) add_long_rectangles(table, n, k, seed);
  }
  claims.insert(claims.end(), table.begin(), table.end());
}

// The terms of a count that splits classes are the unsplit classes, and its verifier checks that list too.
struct SplitClasses {
  Finding split;
  Finding whole;

  SplitClasses(const Result& count, const Control& control)
      : split(verified(count, "mass formula", control)), whole(split) {
    whole.computed = std::to_string(count.term_count());
  }
};

void add_classes(std::vector<Claim>& claims) {
  for (int n = 1; n <= latin::max_class_order; ++n) {
    const Shared<SplitClasses> classes([n](const Control& control) {
      return SplitClasses(count_latin({.order = n, .up_to = LatinEquivalence::isotopy}, control), control);
    });
    const Tier tier = n < 8 ? Tier::quick : Tier::standard;
    add(claims, fmt::format("latin-{}-isotopy", n), tier, fmt::format("Isotopy classes of order {}", n),
        [classes](const Control& control) { return classes.get(control).split; });
    add(claims, fmt::format("latin-{}-main-class", n), tier, fmt::format("Main classes of order {}", n),
        [classes](const Control& control) { return classes.get(control).whole; });
  }
  add(claims, "latin-36-officers", Tier::quick, "Pairs of orthogonal Latin squares of order 6",
      [](const Control& control) {
        return verified(euler_officers(6, control).pairs, "mass formula, and mates sought cell by cell",
                        control);
      });
}

void add_graphs(std::vector<Claim>& claims) {
  for (int n = 4; n <= last_order; ++n) {
    for (int k = 2; k <= n / 2; ++k) {
      const Shared<SplitClasses> classes([n, k](const Control& control) {
        Result count = latin::count_regular_graphs(n, k, true, control);
        count.claim = Json::Object{
            {"count", "regular-bipartite-graphs"}, {"order", n}, {"degree", k}, {"sides_fixed", true}};
        return SplitClasses(count, control);
      });
      const std::string id = fmt::format("latin-graphs-{}-degree-{}", n, k);
      const std::string statement = fmt::format("{0}-regular bipartite graphs on {1} + {1} vertices", k, n);
      const std::optional<Tier> tier = n == 11 && k == 4 ? Tier::long_running : tier_of(n, k);
      add(
          claims, id, tier, statement,
          [classes](const Control& control) { return classes.get(control).whole; }, core_seconds_of(n, k));
      add(
          claims, id + "-sides-fixed", tier, statement + ", sides fixed",
          [classes](const Control& control) { return classes.get(control).split; }, core_seconds_of(n, k));
    }
  }
}

void add_symmetric(std::vector<Claim>& claims) {
  const auto add_one = [&](const SymmetricLatin& which, std::string id, std::string statement) {
    const Tier tier = which.order <= 10   ? Tier::quick
                      : which.order == 11 ? Tier::standard
                                          : Tier::long_running;
    add(claims, std::move(id), tier, std::move(statement), [which](const Control& control) {
      return verified(count_symmetric_latin(which, control),
                      which.order <= 6 ? "brute force" : "mass formula, and edges coloured vertex by vertex",
                      control);
    });
  };
  for (int n = 1; n <= most_symmetric_order; ++n) {
    add_one({.order = n, .reduced = true}, fmt::format("latin-{}-symmetric", n),
            fmt::format("Reduced symmetric Latin squares of order {}", n));
  }
  for (int n = 2; n <= most_symmetric_order; n += 2) {
    add_one({.order = n, .reduced = true, .unipotent = true}, fmt::format("latin-{}-symmetric-unipotent", n),
            fmt::format("1-factorisations of the complete graph on {} vertices", n));
  }
}

void add_transversals(std::vector<Claim>& claims) {
  for (int n = 1; n <= 25; n += 2) {
    const Tier tier = n <= 17 ? Tier::quick : n <= 23 ? Tier::standard : Tier::long_running;
    add(claims, fmt::format("latin-cyclic-{}-transversals", n), tier,
        fmt::format("Transversals of the cyclic square of order {}", n), [n](const Control& control) {
          // The small orders try the counter that takes any square.
          const Result count =
              n <= 13 ? count_transversals(latin::public_square(latin::cyclic_square(n)), control)
                      : count_cyclic_transversals(n, control);
          return verified(count, "inclusion and exclusion", control);
        });
  }
  // Orders past 25 are only compared with their source, since the verifier would take thirty times as long.
  for (const auto& [order, core_hours] : {std::pair{27, 0}, {29, 1}, {31, 12}}) {
    const Find find = [n = order](const Control& control) {
      const Result count = count_cyclic_transversals(n, control);
      return Finding{count.value().str(), count.method};
    };
    add(claims, fmt::format("latin-cyclic-{}-transversals", order), Tier::long_running,
        fmt::format("Transversals of the cyclic square of order {}", order), find, 3600.0 * core_hours);
  }
}

// What the claims read from one verified census of an order.
struct CensusFigures {
  Finding census;
  Integer most_transversals, fewest_transversals, intercalate_numbers, reduced_pairs, even, odd;

  CensusFigures(int order, const Control& control) {
    using enum LatinStatistic;
    const LatinCensus table = latin_census({order, {transversals, intercalates, mates, parity}}, control);
    census = verified(table.squares, "mass formula, and every class measured again", control);
    fewest_transversals = table.rows.front().values[0];
    most_transversals = table.rows.back().values[0];
    std::set<std::int64_t> numbers;
    Integer pairs;
    for (const LatinCensus::Row& row : table.rows) {
      numbers.insert(row.values[1]);
      pairs += row.squares * row.values[2];
      (row.values[3] == 1 ? even : odd) += row.squares;
    }
    intercalate_numbers = numbers.size();
    reduced_pairs = exact_quotient(pairs, factorial(order) * factorial(order - 1));
  }
};

void add_censuses(std::vector<Claim>& claims) {
  for (int n = 1; n <= latin::max_class_order; ++n) {
    const Shared<CensusFigures> figures([n](const Control& control) { return CensusFigures(n, control); });
    const auto add_figure = [&](const char* id, const char* statement, Integer CensusFigures::* figure) {
      add(claims, fmt::format("latin-{}-{}", n, id), n < 8 ? Tier::quick : Tier::standard,
          fmt::format("{} of order {}", statement, n), [figures, figure](const Control& control) {
            Finding finding = figures.get(control).census;
            finding.computed = (figures.get(control).*figure).str();
            return finding;
          });
    };
    add_figure("most-transversals", "Most transversals of a square", &CensusFigures::most_transversals);
    if (n % 2 == 1)
      add_figure("fewest-transversals", "Fewest transversals of a square",
                 &CensusFigures::fewest_transversals);
    add_figure("intercalate-numbers", "Different numbers of intercalates in squares",
               &CensusFigures::intercalate_numbers);
    add_figure("orthogonal-pairs", "Reduced pairs of orthogonal squares", &CensusFigures::reduced_pairs);
    add_figure("even", "Even Latin squares", &CensusFigures::even);
    add_figure("odd", "Odd Latin squares", &CensusFigures::odd);
  }
}

}  // namespace

std::vector<Claim> latin_claims(Seed seed) {
  std::vector<Claim> claims;
  add_squares_and_rectangles(claims, seed);
  add_classes(claims);
  add_latin_questions(claims);
  add_graphs(claims);
  add_symmetric(claims);
  add_transversals(claims);
  add_censuses(claims);
  return claims;
}

}  // namespace nonet::catalogue
