// Chooses how to count Latin squares and rectangles, and names the claim.
#include "latin/counting/rectangles.hpp"

#include <fmt/core.h>

#include "api/latin/arguments.hpp"
#include "core/arithmetic.hpp"
#include "core/errors.hpp"
#include "core/language.hpp"
#include "core/supervision.hpp"
#include "jobs/runner.hpp"
#include "latin/counting/bipartite.hpp"
#include "latin/signs/rectangles.hpp"

namespace nonet::latin {
namespace {

// The graphs' cost hardly depends on the rows, once those are half the order. That of the signs grows a
// hundredfold with each row. Below order 10 or four rows, the graphs take under a second.
bool are_graphs_cheaper(int order, int rows) {
  if (order > max_graph_order) return rows > most_rows_by_signs;
  return order < 10 || rows < 4 || rows > (order == 10 ? 7 : 9);
}

// Release 1.0 had only the graphs, and its journals must resume and merge. Where the graphs take under a
// minute, every journalled run keeps them, so that a new shard also fits the old ones.
bool do_journals_need_graphs(int order, int rows, const Control& control) {
  jobs::Runner* const runner = Supervision::runner(control);
  if (runner == nullptr || order > max_graph_order) return false;
  if (order < max_graph_order || rows <= 4) return true;
  const std::string recorded = runner->next_recorded_stage();
  return !recorded.empty() && recorded != sign_stage;
}

// The one term is the number of reduced rectangles.
Result count_without_graphs(const LatinOptions& options, int rows, const Control& control) {
  const int order = options.order;
  Result result;
  Integer reduced;
  if (options.method == LatinMethod::automatic && rows <= most_rows_by_formula) {
    require_order(order, most_columns_by_formula, "the answer would have over ten thousand digits");
    result.method = "derangements and menage numbers";
    reduced = rectangles_by_formula(order, rows, control);
  } else {
    if (rows < 2 || rows > most_rows_by_signs)
      throw InputError(
          fmt::format("--method signs takes from 2 to {} rows, not {}", most_rows_by_signs, rows));
    require_order(order, most_columns_by_signs(rows),
                  fmt::format("with {}, the sum over signs is too long", counted(rows, "row")));
    result.method = "a sum over matrices of signs";
    reduced = rectangles_by_signs(order, rows, control);
  }
  if (!options.reduced) result.factor = {factorial(order) * factorial(order - 1) / factorial(order - rows)};
  result.terms = {{"reduced", 1, reduced}};
  return result;
}

}  // namespace

void require_graphs_in_reach(int order) {
  require_order(
      order, max_graph_order,
      "from order 12 on, the sum over graphs has hundreds of billions of terms (see estimate latin)");
}

Result count_squares_or_rectangles(const LatinOptions& options, const Control& control) {
  const int order = options.order;
  const int rows = options.rows.value_or(order);
  if (order < 1) require_graphs_in_reach(order);
  if (rows < 1 || rows > order) {
    throw InputError(
        fmt::format("a Latin rectangle of order {0} has from 1 to {0} rows, not {1}", order, rows));
  }
  const bool by_graphs =
      options.method == LatinMethod::automatic
          ? are_graphs_cheaper(order, rows) || do_journals_need_graphs(order, rows, control)
          : options.method == LatinMethod::graphs;
  if (by_graphs && rows < order) {
    require_order(
        order, max_graph_order,
        fmt::format("from order 12 on, only the sum over signs counts rectangles, and of at most {} rows",
                    most_rows_by_signs));
  }
  if (by_graphs) require_graphs_in_reach(order);
  Result result = by_graphs ? count_rectangles(order, rows, options.reduced, control, options.generate_terms)
                            : count_without_graphs(options, rows, control);
  result.claim =
      Json::Object{{"count", "latin"}, {"order", order}, {"rows", rows}, {"reduced", options.reduced}};
  return result;
}

}  // namespace nonet::latin
