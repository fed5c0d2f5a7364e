#include "latin/counting/class_values.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <numeric>
#include <stdexcept>

#include "core/limits.hpp"
#include "core/system.hpp"
#include "jobs/threads.hpp"
#include "latin/counting/bipartite.hpp"

namespace nonet::latin {

// Compares all four places without a branch, since no processor could predict which one matches.
inline std::uint64_t ClassValues::Bucket::value_of(std::uint64_t fingerprint) const {
  std::uint64_t value = 0;
  for (std::size_t i = 0; i < values.size(); ++i)
    value |= values[i] & -static_cast<std::uint64_t>(fingerprints[i] == fingerprint);
  return value;
}

// One or two classes to a bucket, on average, so few buckets spill into the next.
void ClassValues::make_buckets(std::uint64_t classes) {
  shift_ = 64 - static_cast<int>(std::bit_width(classes / 2 + 1));
  const std::size_t size = std::size_t{1} << (64 - shift_);
  buckets_.reserve(size);
  advise_huge_pages(buckets_.data(), size * sizeof(Bucket));
  buckets_.resize(size);
}

ClassValues ClassValues::stand_in(std::uint64_t classes, Sketches sketches) {
  constexpr std::size_t one_miss_in = 50;
  classes = std::min(
      classes, static_cast<std::uint64_t>(usable_memory_bytes() / (3 * SketchTable::peak_bytes_per_sketch)));
  ClassValues table;
  table.stands_in_ = true;
  if (sketches == Sketches::if_useful) table.by_sketch_ = SketchTable::stand_in(classes, one_miss_in);
  table.make_buckets(table.by_sketch_ ? classes / one_miss_in : classes);
  // Touch every page, since a system may share or drop those that hold only zeros. Fingerprints are odd, so
  // no look-up matches these even fillers.
  std::uint64_t filler = 0;
  for (Bucket& bucket : table.buckets_) bucket.fingerprints[0] = filler += 2;
  return table;
}

std::vector<std::size_t> ClassValues::add_sketches(const std::vector<GraphClass>& classes,
                                                   const std::vector<std::uint64_t>& values,
                                                   const Control& control) {
  constexpr std::size_t block = 4096;
  std::vector<Sketch> sketches(classes.size());
  jobs::for_each(control, "", (classes.size() + block - 1) / block, [&](std::uint64_t part) {
    for (std::size_t i = part * block; i < classes.size() && i / block == part; ++i)
      sketches[i] = sketch_of(classes[i].graph);
  });
  SketchTable table(sketches, values, control);
  std::vector<std::size_t> missed;
  for (std::size_t i = classes.size(); i-- > 0;) {
    if (table.of(sketches[i]) == 0) missed.push_back(i);
  }
  if (missed.size() < classes.size() / 2) by_sketch_ = std::move(table);
  return missed;
}

ClassValues::ClassValues(const std::vector<GraphClass>& classes,
                         const std::vector<std::uint64_t>& fingerprints,
                         const std::vector<std::uint64_t>& values, const Control& control,
                         Sketches sketches) {
  std::vector<std::size_t> missed;
  // In a sparser graph, few vertices share two neighbours.
  if (sketches == Sketches::if_useful && !classes.empty() && classes[0].graph.degree() >= 4)
    missed = add_sketches(classes, values, control);
  if (!by_sketch_) {
    missed.resize(classes.size());
    std::iota(missed.rbegin(), missed.rend(), 0);
  }
  // The classes met most often are the last in the list. They go in first, and so are found in their own
  // bucket.
  make_buckets(missed.size());
  for (const std::size_t i : missed) {
    const auto [index, place] = find(fingerprints[i]);
    Bucket& bucket = buckets_[index];
    const bool agreed = bucket.fingerprints[place] == 0 || bucket.values[place] == values[i];
    bucket.fingerprints[place] = fingerprints[i];
    bucket.values[place] = agreed ? values[i] : 0;
  }
  Fingerprints scratch;
  for (const std::size_t i : missed) {
    if (by_fingerprint(fingerprints[i]) != 0) continue;
    std::uint64_t& by_finer = by_finer_.try_emplace(scratch.finer(classes[i].graph), values[i]).first->second;
    if (by_finer != values[i]) by_finer = 0;
    by_form_[pack(classes[i].graph)] = values[i];
    by_form_[pack(greatest_form(classes[i].graph.transpose()))] = values[i];
  }
}

std::pair<std::size_t, std::size_t> ClassValues::find(std::uint64_t fingerprint) const {
  for (std::size_t index = home(fingerprint);; index = (index + 1) & (buckets_.size() - 1)) {
    const auto& held = buckets_[index].fingerprints;
    for (std::size_t place = 0; place < held.size(); ++place) {
      if (held[place] == fingerprint || held[place] == 0) return {index, place};
    }
  }
}

std::uint64_t ClassValues::by_fingerprint(std::uint64_t fingerprint) const {
  const auto [index, place] = find(fingerprint);
  return buckets_[index].values[place];
}

std::uint64_t ClassValues::in_dispute(const Bipartite& graph, Fingerprints& scratch) const {
  const auto by_finer = by_finer_.find(scratch.finer(graph));
  if (by_finer != by_finer_.end() && by_finer->second != 0) return by_finer->second;
  const auto found = by_form_.find(pack(greatest_form(graph)));
  if (found == by_form_.end())
    throw std::logic_error("the list of graphs lacks the class of " + graph.label());
  return found->second;
}

std::uint64_t ClassValues::of(const Bipartite& graph, Fingerprints& scratch) const {
  std::uint64_t value = by_sketch_ ? by_sketch_->of(sketch_of(graph)) : 0;
  if (value == 0) value = by_fingerprint(scratch.of(graph)) + (stands_in_ ? 1 : 0);
  return value != 0 ? value : in_dispute(graph, scratch);
}

template <class IndexOf>
std::uint64_t ClassValues::sum_by_fingerprints(std::size_t count, const IndexOf& index_of,
                                               const Bipartite& graph, const Matchings& removed,
                                               Fingerprints& scratch) const {
  for (std::size_t i = 0; i < count; ++i) __builtin_prefetch(&buckets_[home(scratch[i])]);
  const std::uint64_t extra = stands_in_ ? 1 : 0;
  std::uint64_t sum = 0;
  std::vector<std::size_t> disputed;
  for (std::size_t i = 0; i < count; ++i) {
    std::uint64_t value = buckets_[home(scratch[i])].value_of(scratch[i]) + extra;
    if (value == 0) value = by_fingerprint(scratch[i]);
    if (value == 0) disputed.push_back(index_of(i));
    sum += value;
  }
  for (const std::size_t i : disputed)
    sum += in_dispute(graph.toggled(removed.edges(graph.order, i)), scratch);
  return sum;
}

std::uint64_t ClassValues::completed(const SketchTable::Found& found, const Bipartite& graph,
                                     const Matchings& removed, Fingerprints& scratch) const {
  if (found.missed.empty()) return found.sum;
  scratch.compute(graph, removed, found.missed);
  const auto index_of = [&](std::size_t i) { return found.missed[i]; };
  return found.sum + sum_by_fingerprints(found.missed.size(), index_of, graph, removed, scratch);
}

std::uint64_t ClassValues::sum_without(const Bipartite& graph, const Matchings& removed,
                                       Fingerprints& scratch) const {
  if (by_sketch_) return completed(by_sketch_->find(graph, removed, scratch), graph, removed, scratch);
  scratch.compute(graph, removed);
  return sum_by_fingerprints(removed.size(), std::identity(), graph, removed, scratch);
}

std::vector<std::uint64_t> ClassValues::sums_without(const std::vector<Bipartite>& graphs, Listing list,
                                                     Scratch& scratch) const {
  if (by_sketch_ && by_sketch_->is_large()) return deferred_sums(graphs, list, scratch);
  std::vector<std::uint64_t> sums;
  sums.reserve(graphs.size());
  for (const Bipartite& graph : graphs) {
    (scratch.matchings.*list)(graph);
    sums.push_back(sum_without(graph, scratch.matchings, scratch.fingerprints));
  }
  return sums;
}

// To list a graph's matchings again, for those that missed, costs no more than to have kept them.
std::vector<std::uint64_t> ClassValues::deferred_sums(const std::vector<Bipartite>& graphs, Listing list,
                                                      Scratch& scratch) const {
  if (!by_sketch_) throw std::logic_error("only look-ups by sketch can be deferred");
  std::vector<std::uint64_t> sums;
  sums.reserve(graphs.size());
  for (const Bipartite& graph : graphs) {
    (scratch.matchings.*list)(graph);
    by_sketch_->defer(graph, scratch.matchings, scratch.fingerprints, scratch.deferred);
    if (!scratch.deferred.full() && &graph != &graphs.back()) continue;
    for (const SketchTable::Found& found : by_sketch_->find(scratch.deferred)) {
      const Bipartite& earlier = graphs[sums.size()];
      (scratch.matchings.*list)(earlier);
      sums.push_back(completed(found, earlier, scratch.matchings, scratch.fingerprints));
    }
  }
  return sums;
}

}  // namespace nonet::latin
