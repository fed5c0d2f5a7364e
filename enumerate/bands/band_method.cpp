// The band method, which grew out of the discussion of Felgenhauer and Jarvis 2005. The completions of a top
// band depend only on the class of its column sets (column_sets.hpp), so for n digits
//
//   grids = n! x bands_per_reduced_band x the sum over classes of weight x completions,
//
// where the weight is the number of reduced bands in the class. For 4x4 grids the reduced bands are 1234/3412
// and 1234/3421, each a class, and 288 = 4! x 2 x (1 x 4 + 1 x 2).
//
// With two bands, the lower one has the column sets that the top one lacks. For three, see three_bands.cpp.
#include "enumerate/bands/band_method.hpp"

#include <algorithm>
#include <numeric>

#include "core/arithmetic.hpp"
#include "core/limits.hpp"
#include "enumerate/bands/fillings.hpp"
#include "enumerate/bands/three_bands.hpp"
#include "jobs/job.hpp"

namespace nonet::enumerate {
namespace {

// The table of fillings, and four fifths more for the tree of classes and the units' outputs.
double completion_bytes(const ColumnSetClasses& classes) { return 1.8 * ThreeBands::table_bytes(classes); }

// The batches give the job's units their meaning, so a journal is tied to them.
std::vector<Batch> batches_for(jobs::Job& job, const ColumnSetClasses& classes,
                               const std::vector<std::size_t>& wanted) {
  std::vector<Batch> batches = batches_of(classes, wanted, job.control());
  for (const Batch& batch : batches) job.depends_on(jobs::Words(batch.classes.begin(), batch.classes.end()));
  return batches;
}

// Runs a unit for each slice of each batch. A class has no answer if a stop came before all its slices.
std::vector<std::optional<Integer>> complete_three_bands(const ColumnSetClasses& classes,
                                                         const std::vector<std::uint32_t>& fillings,
                                                         const std::vector<std::size_t>& wanted,
                                                         const Control& control) {
  jobs::Job job("completions " + classes.box().str(), control);
  job.needs_memory(completion_bytes(classes));
  const std::vector<Batch> batches = batches_for(job, classes, wanted);
  const ThreeBands method(classes, fillings, batches, control);
  const std::size_t slices = method.slices();
  const auto work = [&](std::uint64_t unit) {
    return method.sum_slice(batches[unit / slices], unit % slices, control);
  };
  const auto outputs = job.run_until_stopped({"completions", batches.size() * slices, work});

  // At most 173 slices, each below 2^64.
  std::vector<UInt128> sums(classes.size());
  std::vector<std::size_t> slices_done(classes.size());
  for (std::size_t unit = 0; unit < outputs.size(); ++unit) {
    for (std::size_t i = 0; outputs[unit] && i < outputs[unit]->size(); ++i) {
      const std::size_t index = batches[unit / slices].classes.at(i);
      sums[index] += (*outputs[unit])[i];
      ++slices_done[index];
    }
  }
  const Integer multiplier = method.multiplier();
  std::vector<std::optional<Integer>> counts(wanted.size());
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    if (slices_done[wanted[i]] == slices) counts[i] = multiplier * sums[wanted[i]];
  }
  return counts;
}

}  // namespace

BandMethod::BandMethod(Box box, const Control& control, bool last)
    : BandMethod(ColumnSetClasses(box, control), control, last) {}

BandMethod::BandMethod(ColumnSetClasses classes, const Control& control, bool last)
    : control_(control), classes_(std::move(classes)), fillings_(classes_.size()) {
  jobs::Job job("bands " + classes_.box().str(), control);
  const std::vector<Batch> batches = batches_for(job, classes_, all());
  const Fillings fillings(classes_);
  job.stream(
      {"fillings", batches.size(), [&](std::uint64_t unit) { return fillings.count(batches[unit]); }, last},
      [&](std::uint64_t unit, const jobs::Words& counts) {
        for (std::size_t i = 0; i < counts.size(); ++i) fillings_[batches[unit].classes.at(i)] = counts[i];
      });
}

std::vector<std::size_t> BandMethod::all() const {
  std::vector<std::size_t> indices(classes_.size());
  std::iota(indices.begin(), indices.end(), 0);
  return indices;
}

Integer BandMethod::bands(std::size_t index) const {
  return factorial(classes_.box().rows) * fillings_[index];
}

// There are members x bands bands in the class with the standard column sets in box 1, and the columns of
// each other box in one order. Of those, one in rows!^columns has a given box 1, and one in (rows - 1)! has
// the other boxes sorted.
Integer BandMethod::weight(std::size_t index) const {
  const Box box = classes_.box();
  return exact_quotient(classes_.members(index) * bands(index),
                        power(factorial(box.rows), box.columns) * factorial(box.rows - 1));
}

std::vector<std::optional<Integer>> BandMethod::completions(const std::vector<std::size_t>& wanted) const {
  if (classes_.box().columns == 3) return complete_three_bands(classes_, fillings_, wanted, control_);
  // Below a box of two columns the two column sets change places, so the lower band is in the same class.
  std::vector<std::optional<Integer>> counts(wanted.size());
  for (std::size_t i = 0; i < wanted.size(); ++i) counts[i] = bands(wanted[i]);
  return counts;
}

Result begin_grid_count(Box box, Box band_box, const char* classes, const char* method) {
  Result result;
  result.claim = Json::Object{
      {"count", "sudoku"}, {"box", box.str()}, {"transposed", band_box != box}, {"classes", classes}};
  result.method = method;
  result.factor = {factorial(box.size()) * bands_per_reduced_band(band_box)};
  return result;
}

Result count_by_bands(Box box, const Control& control) {
  const Box band_box = BandMethod::can_complete(box) ? box : box.transposed();
  ColumnSetClasses classes(band_box, control);
  if (band_box.columns == 3)
    require_affordable(control, "the count of box " + box.str(), 0, completion_bytes(classes));
  const BandMethod method(std::move(classes), control, band_box.columns == 2);
  const std::vector<std::size_t> all = method.all();
  const std::vector<std::optional<Integer>> completions = method.completions(all);

  Result result = begin_grid_count(box, band_box, "column-sets", "band method");
  for (const std::size_t index : all) {
    if (!completions[index]) continue;
    result.terms.push_back({method.classes().band(index).str(), method.weight(index), *completions[index]});
  }
  result.unfinished_terms = all.size() - result.terms.size();
  return result;
}

Result count_bands(const BandMethod& method) {
  const Box box = method.classes().box();
  Result result = begin_grid_count(box, box, "column-sets", "classes of column sets");
  result.claim = Json::Object{{"count", "bands"}, {"box", box.str()}};
  for (std::size_t index = 0; index < method.classes().size(); ++index) {
    result.terms.push_back({method.classes().band(index).str(), method.weight(index), 1});
  }
  return result;
}

}  // namespace nonet::enumerate
