#include "bench/drills.hpp"

#include <vector>

#include "core/errors.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "enumerate/bands/three_bands.hpp"
#include "latin/counting/fingerprints.hpp"
#include "latin/counting/regular_graphs.hpp"

namespace nonet::bench {
namespace {

// The last stage of a count of squares, without its table: the sketches of what each matching leaves.
std::uint64_t latin_drill(int order, int degree, int repeats) {
  Random random(1);
  std::vector<latin::Bipartite> graphs(20);
  for (latin::Bipartite& graph : graphs)
    graph = with_rare_edge_first(latin::random_class(order, degree, random).graph);
  latin::Matchings matchings;
  latin::Fingerprints fingerprints;
  std::uint64_t checksum = 0;
  for (int repeat = 0; repeat < repeats; ++repeat) {
    for (const latin::Bipartite& graph : graphs) {
      matchings.list_through_an_edge(graph);
      fingerprints.compute_sketches(graph, matchings);
      checksum += fingerprints.sketch(repeat % matchings.size()).place;
    }
  }
  return checksum;
}

// 3x4 grids have 5775 partitions of a box, and 346 shares below each.
std::uint64_t band_drill() {
  constexpr std::size_t partitions = 5775;
  Random random(1);
  std::vector<enumerate::Strip> strips(2 * partitions);
  for (enumerate::Strip& strip : strips) {
    for (std::int16_t& fillings : strip.fillings) fillings = static_cast<std::int16_t>(random.below(1 << 15));
  }
  constexpr std::size_t per_sum = 346;
  std::vector<enumerate::Share> shares(1000 * per_sum);
  for (enumerate::Share& share : shares) {
    share.middle = random.below(partitions);
    share.bottom = random.below(partitions);
  }
  const enumerate::BandSum band_sum = enumerate::band_sum_kernel();
  std::uint64_t checksum = 0;
  for (int repeat = 0; repeat < 100; ++repeat) {
    for (std::size_t first = 0; first < shares.size(); first += per_sum)
      checksum += band_sum(strips.data(), &strips[partitions], &shares[first], per_sum);
  }
  return checksum;
}

}  // namespace

std::uint64_t run_drill(const std::string& name) {
  if (name == "latin-10") return latin_drill(10, 5, 300);
  if (name == "latin-11") return latin_drill(11, 6, 30);
  if (name == "bands") return band_drill();
  throw InputError(unknown_name("drill", name, {"latin-10", "latin-11", "bands"}));
}

}  // namespace nonet::bench
