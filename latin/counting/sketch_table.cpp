// A nearly perfect hash. A sketch's place picks a group of about three sketches. The group has a "pilot", one
// byte that scatters their keys over the slots nearby, and is chosen so that they all land on free ones. The
// answers do not depend on that choice: a slot holds a value only if every sketch that lands on it has that
// value.
#include "latin/counting/sketch_table.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <numeric>
#include <span>
#include <stdexcept>

#include "core/system.hpp"

namespace nonet::latin {
namespace {

constexpr std::uint64_t low_bits(std::uint64_t word, int count) {
  return word & ((std::uint64_t{1} << count) - 1);
}

template <class T>
void resize_on_huge_pages(std::vector<T>& items, std::size_t size) {
  items.reserve(size);
  advise_huge_pages(items.data(), size * sizeof(T));
  items.resize(size);
}

// By reading from each line, since the processor drops prefetches that come so fast.
void bring_into_cache(const volatile std::uint8_t* bytes, std::size_t count) {
  constexpr std::size_t line = 64;
  for (std::size_t i = 0; i < count; i += line) {
    [[maybe_unused]] const std::uint8_t unused = bytes[i];
  }
}

}  // namespace

// Four fifths of the slots are used.
SketchTable::SketchTable(std::uint64_t sketches) {
  resize_on_huge_pages(pilots_, sketches * 5 / (4 * slots_per_group) + 1);
  resize_on_huge_pages(slots_, slots_per_group * pilots_.size() + (1U << reach_bits));
}

SketchTable::SketchTable(const std::vector<Sketch>& sketches, const std::vector<std::uint64_t>& values,
                         const Control& control)
    : SketchTable(sketches.size()) {
  choose_pilots(sketches, control);
  unit_ = values.empty() ? 1 : values[0];
  for (const std::uint64_t value : values) {
    if (value % unit_ != 0) unit_ = std::gcd(unit_, value);
  }
  const auto entry = [&](std::size_t i) -> std::uint32_t {
    return values[i] / unit_ <= std::numeric_limits<std::uint32_t>::max() ? values[i] / unit_ : 0;
  };
  for (std::size_t i = 0; i < sketches.size(); ++i) slots_[slot_of(sketches[i])] = entry(i);
  control.check();
  for (std::size_t i = 0; i < sketches.size(); ++i) {
    if (std::uint32_t& slot = slots_[slot_of(sketches[i])]; slot != entry(i)) slot = 0;
  }
}

SketchTable SketchTable::stand_in(std::uint64_t sketches, std::size_t one_in) {
  SketchTable table(sketches);
  std::iota(table.pilots_.begin(), table.pilots_.end(), std::uint8_t{0});
  for (std::size_t i = 0; i < table.slots_.size(); ++i) table.slots_[i] = i % one_in != 0 ? 1 : 0;
  return table;
}

void SketchTable::choose_pilots(const std::vector<Sketch>& sketches, const Control& control) {
  // The keys, sorted by group. No list has 2^32 classes.
  std::vector<std::uint32_t> begin(pilots_.size() + 1);
  for (const Sketch sketch : sketches) ++begin[group_of(sketch)];
  std::partial_sum(begin.begin(), begin.end(), begin.begin());
  std::vector<std::uint32_t> keys(sketches.size());
  for (const Sketch sketch : sketches) keys[--begin[group_of(sketch)]] = sketch.key;

  std::vector<bool> taken(slots_.size());
  const auto take_slots = [&](std::size_t group, std::span<const std::uint32_t> own, unsigned pilot) {
    std::size_t placed = 0;
    for (; placed < own.size() && !taken[slot_of(group, own[placed], pilot)]; ++placed)
      taken[slot_of(group, own[placed], pilot)] = true;
    if (placed == own.size()) return true;
    for (const std::uint32_t key : own.first(placed)) taken[slot_of(group, key, pilot)] = false;
    return false;
  };
  // A stretch of the table at a time, and its large groups first, while there is still room.
  constexpr std::size_t stretch = 1 << 14;
  const auto size_of = [&](std::size_t group) { return begin[group + 1] - begin[group]; };
  for (std::size_t first = 0; first < pilots_.size(); first += stretch) {
    control.check();
    std::vector<std::size_t> groups(std::min(stretch, pilots_.size() - first));
    std::iota(groups.begin(), groups.end(), first);
    std::sort(groups.begin(), groups.end(),
              [&](std::size_t a, std::size_t b) { return size_of(a) > size_of(b); });
    for (const std::size_t group : groups) {
      std::span<std::uint32_t> own(keys.data() + begin[group], size_of(group));
      std::sort(own.begin(), own.end());
      own = own.first(std::unique(own.begin(), own.end()) - own.begin());
      std::uint8_t& pilot = pilots_[group];
      while (!take_slots(group, own, pilot) && pilot < std::numeric_limits<std::uint8_t>::max()) ++pilot;
    }
  }
}

// A block's slots are all fetched before any is read, and its misses are gathered as bits, without a branch.
SketchTable::Found SketchTable::find(const Bipartite& graph, const Matchings& removed,
                                     Fingerprints& scratch) const {
  scratch.compute_sketches(graph, removed);
  Found found;
  found.missed.reserve(removed.size() / 8);
  std::uint64_t sum = 0;
  constexpr std::size_t block = 64;
  for (std::size_t begin = 0; begin < removed.size(); begin += block) {
    const std::size_t size = std::min(block, removed.size() - begin);
    std::array<const std::uint32_t*, block> wanted;
    for (std::size_t i = 0; i < size; ++i) {
      wanted[i] = &slots_[slot_of(scratch.sketch(begin + i))];
      __builtin_prefetch(wanted[i]);
    }
    std::uint64_t misses = 0;
#pragma GCC unroll 4
    for (std::size_t i = 0; i < size; ++i) {
      sum += *wanted[i];
      misses += misses + (*wanted[i] == 0 ? 1 : 0);
    }
    for (; misses != 0; misses &= misses - 1)
      found.missed.push_back(begin + size - 1 - std::countr_zero(misses));
  }
  found.sum = unit_ * sum;
  return found;
}

void SketchTable::defer(const Bipartite& graph, const Matchings& removed, Fingerprints& scratch,
                        Deferred& list) const {
  if (list.full() || removed.size() >> matching_bits != 0)
    throw std::logic_error("too many look-ups deferred");
  scratch.compute_sketches(graph, removed);
  list.queues_.resize((pilots_.size() >> window_bits) + 1);
  const std::uint64_t first_number = std::uint64_t{list.graphs_++} << matching_bits;
  const std::size_t size = removed.size();
  list.size_ += size;
  for (std::size_t i = 0; i < size; ++i) {
    const Sketch sketch = scratch.sketch(i);
    const std::size_t group = group_of(sketch);
    std::vector<std::uint64_t>& queue = list.queues_[group >> window_bits];
    // There are more queues than the processor follows by itself.
    if (queue.capacity() - queue.size() > 16) __builtin_prefetch(queue.data() + queue.size() + 16, 1);
    queue.push_back(((first_number + i) << window_bits | low_bits(group, window_bits)) << Sketch::key_bits |
                    sketch.key);
  }
}

std::vector<SketchTable::Found> SketchTable::find(Deferred& list) const {
  constexpr std::size_t ahead = 48;
  constexpr int address_bits = window_bits + Sketch::key_bits;
  std::vector<Found> found(list.graphs_);
  for (std::size_t window = 0; window < list.queues_.size(); ++window) {
    const std::size_t first = window << window_bits;
    const std::uint8_t* const pilots = pilots_.data() + first;
    const std::uint32_t* const slots = slots_.data() + slots_per_group * first;
    bring_into_cache(pilots, std::min<std::size_t>(1U << window_bits, pilots_.size() - first));
    // Fetches an item's slot, whose index takes the place of the group and the key.
    const auto locate = [&](std::uint64_t& item) {
      const std::size_t group = low_bits(item >> Sketch::key_bits, window_bits);
      const std::size_t slot = slot_of(group, static_cast<std::uint32_t>(item), pilots[group]);
      __builtin_prefetch(slots + slot, 0, 0);
      item = item >> address_bits << address_bits | slot;
    };
    const std::span<std::uint64_t> queue = list.queues_[window];
    for (std::size_t i = 0; i < std::min(ahead, queue.size()); ++i) locate(queue[i]);
    for (std::size_t i = 0; i < queue.size(); ++i) {
      if (i + ahead < queue.size()) locate(queue[i + ahead]);
      const std::uint32_t value = slots[low_bits(queue[i], address_bits)];
      Found& of_graph = found[queue[i] >> (address_bits + matching_bits)];
      of_graph.sum += value;
      if (value == 0) of_graph.missed.push_back(low_bits(queue[i] >> address_bits, matching_bits));
    }
    list.queues_[window].clear();
  }
  for (Found& of_graph : found) of_graph.sum *= unit_;
  list.size_ = list.graphs_ = 0;
  return found;
}

}  // namespace nonet::latin
