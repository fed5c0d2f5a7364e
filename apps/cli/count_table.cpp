// A count as a table, with a row for each order of a range. Each order is a job of its own, with the same
// name as if it had been asked for alone, so that either way resumes the other's journals.
#include <fmt/core.h>

#include <map>

#include "api/tables.hpp"
#include "api/verify.hpp"
#include "apps/cli/count.hpp"
#include "apps/cli/outputs.hpp"
#include "apps/cli/running.hpp"
#include "apps/cli/tables.hpp"
#include "core/arithmetic.hpp"
#include "core/errors.hpp"

namespace nonet::cli {
namespace {

constexpr std::string_view order_mark = "{n}";

bool has_range(const Call& call) {
  return call.declares("N") && call.text("N").find("..") != std::string::npos;
}

void require_range_can_run(const Call& call) {
  if (call.is_driven())
    throw InputError("a range of orders is several jobs, and only one can be shared out: give one order");
  for (const char* option : {"--shard", "--stage"}) {
    if (call.given(option))
      throw InputError(
          fmt::format("{} is a part of one job, and a range is several: give one order", option));
  }
  if (wants_plan(call)) {
    throw InputError(
        "--plan measures one job, and a range is several: plan its last order, which takes most of the time");
  }
}

// By option, the paths in which each order puts its number.
std::map<std::string, std::string> path_patterns(const Call& call) {
  std::map<std::string, std::string> patterns;
  for (const char* option : {"--certificate", "--journal", "--work"}) {
    if (!call.given(option)) continue;
    patterns[option] = call.text(option);
    if (call.text(option).find(order_mark) != std::string::npos) continue;
    throw InputError(
        fmt::format("{0}: each order of a range needs its own, so put {1} in the name, as in latin-{1}",
                    option, order_mark));
  }
  return patterns;
}

void turn_to_order(Call& call, int order, const std::map<std::string, std::string>& patterns) {
  call.replace("N", std::to_string(order));
  for (auto [option, path] : patterns) {
    for (std::size_t at = path.find(order_mark); at != std::string::npos; at = path.find(order_mark))
      path.replace(at, order_mark.size(), std::to_string(order));
    call.replace(option, path);
  }
  require_safe_outputs(call);
}

void count_row(Call& call, TableWriter& writer) {
  const Count count = named_count(call);
  Result result;
  if (!call.drive([&] { result = count.run(call.control()); })) return;
  const Integer value = result.value();
  // The certificate comes first, since the work may have outlasted the reader of the table.
  if (call.given("--certificate")) write_certificate(result, call.text("--certificate"));
  const bool with_factors = call.given("--factors");
  const std::string factors = with_factors ? factorise(value, call.control()).str() : "";
  if (call.json()) {
    Json json = to_json(result).set("order", order_of(call));
    return call.print_json(with_factors ? json.set("factors", factors) : json);
  }
  Table::Row row{call.declares("N") ? std::to_string(order_of(call)) : count.name.problem, value.str()};
  if (with_factors) row.push_back(factors);
  writer.add(std::move(row));
}

}  // namespace

bool wants_count_table(const Call& call) {
  return has_range(call) || (call.given("--to") && !wants_plan(call));
}

Exit run_count_table(Call& call) {
  Table::Row heading{call.declares("N") ? "order" : "command", "count"};
  if (call.given("--factors")) {
    if (table_format(call) == TableFormat::bfile)
      throw InputError("--factors: a b-file has only the index and the value; use csv or tex");
    heading.emplace_back("factors");
  }
  if (call.text("--certificate") == "-")
    throw InputError("--certificate: name a file, since standard output has the table");
  TableWriter writer = table_writer(call, std::move(heading));

  if (!has_range(call)) {
    count_row(call, writer);
    writer.finish();
    return Exit::answered;
  }
  const OrderRange orders = OrderRange::parse(call.text("N"));
  require_range_can_run(call);
  const std::map<std::string, std::string> patterns = path_patterns(call);
  // The last two orders are tried, since a count such as transversals is trivial at every even one.
  for (const int order : {orders.last, std::max(orders.first, orders.last - 1)}) {
    call.replace("N", std::to_string(order));
    require_in_reach(named_count(call));
  }
  try {
    orders.for_each([&](int order) {
      turn_to_order(call, order, patterns);
      count_row(call, writer);
    });
  } catch (const Stopped& stopped) {
    writer.finish();
    if (call.json()) call.print_json(Json::Object{{"complete", false}, {"stopped", stopped.what()}});
    throw;
  } catch (...) {
    writer.finish();
    throw;
  }
  writer.finish();
  return Exit::answered;
}

}  // namespace nonet::cli
