// Colour refinement, on one graph B - M in each byte lane of a vector. A vertex is coloured first by how
// many neighbours it shares with each vertex of its side, then by those vertices' colours, then by its
// neighbours' colours. The fingerprint is a hash of the multiset of colours. No step looks at a vertex's
// number or side, so relabelling and transposing cannot change it. In a sparse graph few vertices share two
// neighbours, so there, and in a finer fingerprint, the first colour also looks at triples of vertices.
// A sketch stops after the second colour, and mixes less; sketch_of() defines it.
//
// The lanes share B. If M matches u to M(u), then u and v share, in B - M, as many neighbours as in B,
// less B[u][M(v)] and B[v][M(u)]: two byte shuffles for a whole vector of matchings.
#include "latin/counting/fingerprints.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "core/random.hpp"
#include "core/simd_kernel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "latin/counting/fingerprints.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace nonet::latin::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<std::uint8_t> bytes;
using Bytes = hn::Vec<decltype(bytes)>;
constexpr int most = max_graph_order;

// The index of the pair v < u.
constexpr int pair_of(int u, int v) { return u * (u - 1) / 2 + v; }

struct alignas(16) Table {
  std::uint8_t entries[16];
};

// Arbitrary but fixed functions from four bits to eight.
constexpr auto scramblers = [] {
  std::array<Table, 14> tables{};
  std::uint64_t counter = 0;
  for (Table& table : tables) {
    for (std::uint8_t& entry : table.entries) entry = static_cast<std::uint8_t>(mix_bits(++counter));
  }
  return tables;
}();

HWY_INLINE Bytes look_up(const Table& table, Bytes index) {
#if HWY_TARGET == HWY_SCALAR
  return hn::Set(bytes, table.entries[hn::GetLane(index)]);
#else
  return hn::TableLookupBytes(hn::LoadDup128(bytes, table.entries), index);
#endif
}

HWY_INLINE Bytes low_half(Bytes x) { return hn::And(x, hn::Set(bytes, 15)); }
HWY_INLINE Bytes high_half(Bytes x) { return hn::ShiftRight<4>(x); }

// Uses scramblers `first` and `first + 1`.
HWY_INLINE Bytes scramble(int first, Bytes x) {
  return hn::Xor(look_up(scramblers[first], low_half(x)), look_up(scramblers[first + 1], high_half(x)));
}

// The neighbours of each row or of each column. Vertex u of one side is bit u of the other side's masks.
struct Neighbours {
  std::array<unsigned, most> masks{};
  std::uint8_t lists[most][most];
};

// The graph B, and a matching M in each lane.
struct Lanes {
  explicit Lanes(const Bipartite& graph) : order(graph.order), degree(graph.degree()) {
    int listed[most] = {};
    for (int u = 0; u < order; ++u) {
      number[u] = hn::Set(bytes, u);
      rows.masks[u] = graph.rows[u];
      int count = 0;
      for (unsigned rest = graph.rows[u]; rest != 0; rest &= rest - 1) {
        const int column = std::countr_zero(rest);
        rows.lists[u][count++] = column;
        columns.lists[column][listed[column]++] = u;
        columns.masks[column] |= 1U << u;
      }
    }
  }

  // Takes one vector of matchings, from this index on.
  HWY_INLINE void load(const Matchings& removed, std::size_t index) {
    load_rows(removed.upper() + index, 0, Matchings::upper_rows(order));
    load_rows(removed.lower() + index, Matchings::upper_rows(order), order);
    for (int column = 0; column < order; ++column) {
      Bytes partner = number[columns.lists[column][0]];
      for (int i = 1; i < degree; ++i) {
        const int row = columns.lists[column][i];
        partner = hn::IfThenElse(hn::Eq(row_partner[row], number[column]), number[row], partner);
      }
      column_partner[column] = partner;
    }
  }

  HWY_INLINE void load_rows(const std::uint32_t* choices, int begin, int end) {
    static_assert(std::endian::native == std::endian::little);
    Bytes two_rows[4];
    hn::LoadInterleaved4(bytes, reinterpret_cast<const std::uint8_t*>(choices), two_rows[0], two_rows[1],
                         two_rows[2], two_rows[3]);
#pragma GCC unroll 6
    for (int i = 0; i < Matchings::upper_rows(most); ++i) {
      if (i < end - begin)
        row_partner[begin + i] = i % 2 == 0 ? low_half(two_rows[i / 2]) : high_half(two_rows[i / 2]);
    }
  }

  Bytes number[most];
  // M(u) for each vertex u.
  Bytes row_partner[most];
  Bytes column_partner[most];
  int order;
  int degree;
  Neighbours rows;
  Neighbours columns;
};

// The rows or the columns, for a sketch.
class SketchSide {
 public:
  SketchSide(const Neighbours& neighbours, const Lanes& lanes) : order_(lanes.order) {
    for (int u = 0, pair = 0; u < order_; ++u) {
      for (int i = 0; i < lanes.degree; ++i) adjacent_[u].entries[neighbours.lists[u][i]] = 1;
      for (int v = 0; v < u; ++v) weights_[pair++] = by_loss[ones(neighbours.masks[u] & neighbours.masks[v])];
    }
  }

  // Hashes this side's colours in each lane.
  // The loops run to a constant, so that they unroll and the colours stay in registers.
  HWY_NOINLINE void hash(const Bytes* partner, std::uint32_t* out) const {
    Bytes weight[pair_of(most, 0)];
    Bytes first[most];
#pragma GCC unroll 11
    for (int u = 0; u < most; ++u) {
      first[u] = hn::Zero(bytes);
      if (u >= order_) {
        for (int v = 0; v < u; ++v) weight[pair_of(u, v)] = hn::Zero(bytes);
        continue;
      }
#pragma GCC unroll 11
      for (int v = 0; v < u; ++v) {
        const int pair = pair_of(u, v);
        const Bytes lost = hn::Add(look_up(adjacent_[u], partner[v]), look_up(adjacent_[v], partner[u]));
        weight[pair] = look_up(weights_[pair], lost);
        first[u] = hn::Add(first[u], weight[pair]);
        first[v] = hn::Add(first[v], weight[pair]);
      }
    }
    Bytes sums[4] = {hn::Zero(bytes), hn::Zero(bytes), hn::Zero(bytes), hn::Zero(bytes)};
    Bytes second[most];
#pragma GCC unroll 11
    for (int u = 0; u < most; ++u) {
      second[u] = first[u] = hn::Xor(first[u], look_up(scramblers[1], low_half(first[u])));
      if (u >= order_) continue;
      sums[3] = hn::Add(sums[3], first[u]);
#pragma GCC unroll 11
      for (int v = 0; v < u; ++v) {
        second[u] = hn::Xor(second[u], hn::And(weight[pair_of(u, v)], first[v]));
        second[v] = hn::Xor(second[v], hn::And(weight[pair_of(u, v)], first[u]));
      }
    }
#pragma GCC unroll 11
    for (int u = 0; u < most; ++u) {
      if (u >= order_) continue;
      sums[0] = hn::Add(sums[0], second[u]);
      sums[1] = hn::Add(sums[1], look_up(scramblers[5], low_half(second[u])));
      sums[2] = hn::Add(sums[2], look_up(scramblers[6], high_half(second[u])));
    }
    hn::StoreInterleaved4(sums[0], sums[1], sums[2], sums[3], bytes, reinterpret_cast<std::uint8_t*>(out));
  }

 private:
  // For a pair that shares so many neighbours in B, its weight when M takes away 0, 1 or 2 of them.
  static constexpr auto by_loss = [] {
    std::array<Table, most + 1> tables{};
    for (int shared = 0; shared <= most; ++shared) {
      for (int lost = 0; lost <= shared; ++lost)
        tables[shared].entries[lost] = scramblers[0].entries[shared - lost];
    }
    return tables;
  }();

  int order_;
  Table adjacent_[most] = {};
  Table weights_[pair_of(most, 0)];
};

// From the hashes of the two sides, in either order. Code outside the kernel calls it, so it cannot be
// HWY_INLINE.
inline Sketch join_sides(std::uint32_t one, std::uint32_t other) {
  const auto mixed = [](std::uint32_t hash) {
    hash *= 0x9E3779B1;
    return (hash ^ hash >> 15) * 0x85EBCA6B;
  };
  return {mixed(one) + mixed(other), (one + other) * 0xC2B2AE35 >> (32 - Sketch::key_bits)};
}

void sketch_kernel(const Bipartite& graph, const Matchings& removed, std::uint32_t* __restrict places,
                   std::uint32_t* __restrict keys) {
  Lanes lanes(graph);
  const SketchSide rows(lanes.rows, lanes);
  const SketchSide columns(lanes.columns, lanes);
  std::size_t end = 0;
  for (; end < removed.size(); end += hn::Lanes(bytes)) {
    lanes.load(removed, end);
    rows.hash(lanes.row_partner, places + end);
    columns.hash(lanes.column_partner, keys + end);
  }
  for (std::size_t i = 0; i < end; ++i) {
    const Sketch sketch = join_sides(places[i], keys[i]);
    places[i] = sketch.place;
    keys[i] = sketch.key;
  }
}

// The rows or the columns, for a fingerprint.
struct Side {
  Side(const Neighbours& of_side, const Bytes* partners, const Lanes& lanes)
      : neighbours(of_side), partner(partners) {
    for (int u = 0, pair = 0; u < lanes.order; ++u) {
      for (int i = 0; i < lanes.degree; ++i) adjacent[u].entries[neighbours.lists[u][i]] = 0xFF;
      for (int v = 0; v < u; ++v)
        shared[pair++] = hn::Set(bytes, ones(neighbours.masks[u] & neighbours.masks[v]));
    }
  }

  // Of each lane: a hash of what each pair shares in B - M, and the colours.
  Bytes weight[pair_of(most, 0)];
  Bytes colour[most];
  // Of B: how many neighbours each pair shares, and each vertex's neighbours as -1 in a table.
  Bytes shared[pair_of(most, 0)];
  Table adjacent[most] = {};
  const Neighbours& neighbours;
  const Bytes* partner;
};

class Refiner {
 public:
  Refiner(const Bipartite& graph, bool finer)
      : lanes_(graph),
        rows_(lanes_.rows, lanes_.row_partner, lanes_),
        columns_(lanes_.columns, lanes_.column_partner, lanes_),
        order_(graph.order),
        by_triples_(finer || lanes_.degree <= 4) {}

  // For one vector of matchings, from this index on.
  HWY_INLINE void run(const Matchings& removed, std::size_t index, std::uint32_t* low, std::uint32_t* high) {
    lanes_.load(removed, index);
    colour_within(rows_);
    colour_within(columns_);
    Bytes hash[8];
    for (Bytes& part : hash) part = hn::Zero(bytes);
    hash_with_neighbours(rows_, columns_, hash);
    hash_with_neighbours(columns_, rows_, hash);
    hn::StoreInterleaved4(hash[0], hash[1], hash[2], hash[3], bytes, reinterpret_cast<std::uint8_t*>(low));
    hn::StoreInterleaved4(hash[4], hash[5], hash[6], hash[7], bytes, reinterpret_cast<std::uint8_t*>(high));
  }

 private:
  HWY_INLINE static Bytes shared_by(const Side& side, int u, int v) {
    const Bytes lost =
        hn::Add(look_up(side.adjacent[u], side.partner[v]), look_up(side.adjacent[v], side.partner[u]));
    return hn::Add(side.shared[pair_of(u, v)], lost);
  }

  // A pair shares at most 5 neighbours, so the sum for three is an index into a table.
  HWY_NOINLINE void colour_by_triples(Side& side) const {
    Bytes shared[pair_of(most, 0)];
    Bytes colour[most];
    for (Bytes& each : colour) each = hn::Zero(bytes);
#pragma GCC unroll 11
    for (int u = 0; u < most; ++u) {
      if (u >= order_) break;
#pragma GCC unroll 11
      for (int v = 0; v < u; ++v) {
        const Bytes of_pair = shared[pair_of(u, v)] = shared_by(side, u, v);
        Bytes sum = hn::Zero(bytes);
#pragma GCC unroll 11
        for (int w = 0; w < v; ++w) {
          const Bytes weight = look_up(
              scramblers[13], hn::Add(of_pair, hn::Add(shared[pair_of(u, w)], shared[pair_of(v, w)])));
          sum = hn::Add(sum, weight);
          colour[w] = hn::Add(colour[w], weight);
        }
        colour[u] = hn::Add(colour[u], sum);
        colour[v] = hn::Add(colour[v], sum);
      }
    }
#pragma GCC unroll 11
    for (int u = 0; u < most; ++u) side.colour[u] = colour[u];
  }

  // The loops run to a constant, so that they unroll and the colours stay in registers.
  HWY_NOINLINE void colour_within(Side& side) const {
    for (Bytes& colour : side.colour) colour = hn::Zero(bytes);
    if (by_triples_) colour_by_triples(side);
    Bytes first[most];
#pragma GCC unroll 11
    for (int u = 0; u < most; ++u) {
      first[u] = side.colour[u];
      if (u >= order_) continue;
#pragma GCC unroll 11
      for (int v = 0; v < u; ++v) {
        const Bytes weight = side.weight[pair_of(u, v)] = look_up(scramblers[0], shared_by(side, u, v));
        first[u] = hn::Add(first[u], weight);
        first[v] = hn::Add(first[v], weight);
      }
    }
    Bytes second[most];
#pragma GCC unroll 11
    for (int u = 0; u < most; ++u) {
      second[u] = first[u] = scramble(1, first[u]);
      if (u >= order_) continue;
#pragma GCC unroll 11
      for (int v = 0; v < u; ++v) {
        second[u] = hn::Add(second[u], hn::And(side.weight[pair_of(u, v)], first[v]));
        second[v] = hn::Add(second[v], hn::And(side.weight[pair_of(u, v)], first[u]));
      }
    }
#pragma GCC unroll 11
    for (int u = 0; u < most; ++u) side.colour[u] = scramble(3, second[u]);
  }

  HWY_INLINE void hash_with_neighbours(const Side& side, const Side& other, Bytes* hash) const {
    for (int u = 0; u < order_; ++u) {
      Bytes sum = hn::Add(side.colour[u], hn::Add(side.colour[u], side.colour[u]));
      for (int i = 0; i < lanes_.degree; ++i) {
        const int v = side.neighbours.lists[u][i];
        sum = hn::Add(sum, hn::IfThenZeroElse(hn::Eq(side.partner[u], lanes_.number[v]), other.colour[v]));
      }
      const Bytes colour = scramble(5, sum);
      const Bytes parts[3] = {low_half(colour), high_half(colour),
                              hn::Xor(low_half(colour), high_half(colour))};
      hash[0] = hn::Add(hash[0], colour);
      hash[1] = hn::Xor(hash[1], colour);
      for (int i = 0; i < 6; ++i)
        hash[2 + i] = hn::Add(hash[2 + i], look_up(scramblers[7 + i], parts[i / 2]));
    }
  }

  Lanes lanes_;
  Side rows_;
  Side columns_;
  int order_;
  bool by_triples_;
};

void fingerprint_kernel(const Bipartite& graph, const Matchings& removed, bool finer, std::uint32_t* low,
                        std::uint32_t* high) {
  Refiner refiner(graph, finer);
  for (std::size_t i = 0; i < removed.size(); i += hn::Lanes(bytes))
    refiner.run(removed, i, low + i, high + i);
}

}  // namespace nonet::latin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nonet::latin {
namespace {

// A pair of rows weighs a hash of the number of columns that they share. A row's first colour hashes the sum
// of its weights, and its second the other rows' first colours, each masked by its weight.
std::uint32_t hash_of_rows(const Bipartite& graph) {
  using HWY_NAMESPACE::scramblers;
  using Colours = std::array<std::uint8_t, 16>;
  std::array<Colours, max_graph_order> weights{};
  for (int u = 0; u < graph.order; ++u) {
    for (int v = 0; v < u; ++v)
      weights[u][v] = weights[v][u] = scramblers[0].entries[ones(graph.rows[u] & graph.rows[v])];
  }
  Colours first{};
  for (const Colours& row : weights) {
    for (std::size_t u = 0; u < first.size(); ++u) first[u] += row[u];
  }
  for (int u = 0; u < graph.order; ++u) first[u] ^= scramblers[1].entries[first[u] & 15];
  Colours second = first;
  for (int v = 0; v < max_graph_order; ++v) {
    for (std::size_t u = 0; u < second.size(); ++u) second[u] ^= weights[v][u] & first[v];
  }
  std::array<std::uint8_t, 4> sums{};
  for (int u = 0; u < graph.order; ++u) {
    sums[0] += second[u];
    sums[1] += scramblers[5].entries[second[u] & 15];
    sums[2] += scramblers[6].entries[second[u] >> 4];
    sums[3] += first[u];
  }
  return sums[0] | sums[1] << 8 | sums[2] << 16 | std::uint32_t{sums[3]} << 24;
}

}  // namespace

Sketch sketch_of(const Bipartite& graph) {
  return HWY_NAMESPACE::join_sides(hash_of_rows(graph), hash_of_rows(graph.transpose()));
}

Fingerprints::Fingerprints()
    : kernel_(NONET_KERNEL(fingerprint_kernel)), sketch_kernel_(NONET_KERNEL(sketch_kernel)) {}

void Fingerprints::make_room(const Matchings& removed) {
  if (const std::size_t size = removed.size() + Matchings::padding; low_.size() < size) {
    low_.resize(2 * size);
    high_.resize(2 * size);
  }
}

void Fingerprints::compute_sketches(const Bipartite& graph, const Matchings& removed) {
  make_room(removed);
  sketch_kernel_(graph, removed, low_.data(), high_.data());
}

void Fingerprints::run(const Bipartite& graph, const Matchings& removed, bool finer) {
  make_room(removed);
  kernel_(graph, removed, finer, low_.data(), high_.data());
}

// The kernel always removes a matching, so one is first added from the complement.
std::uint64_t Fingerprints::of(const Bipartite& graph, bool finer) {
  own_.list_one(graph.complement());
  run(graph.toggled(own_.edges(graph.order, 0)), own_, finer);
  return (*this)[0];
}

}  // namespace nonet::latin
#endif
