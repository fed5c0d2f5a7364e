#include "core/permutation_group.hpp"

#include <algorithm>

#include "core/errors.hpp"

namespace nonet {
namespace {

using Level = PermutationGroup::Level;

// Of the elements in all, and of the elements whose classes are found: 1 GB, and some minutes.
constexpr std::size_t most_listed_images = 500'000'000;
constexpr std::size_t most_classified = 100'000'000;

Level unmoved_level(int point, int degree) {
  Level level{point, {Permutation::identity(degree)}, std::vector(degree, -1)};
  level.index_to[point] = 0;
  return level;
}

// Adds to the transversal an element for each further place that the level's generators reach.
void close_orbit(Level& level, const std::vector<Permutation>& generators) {
  std::vector<const Permutation*> own;
  for (const Permutation& generator : generators) {
    if (generator.first_moved() >= level.point) own.push_back(&generator);
  }
  for (std::size_t i = 0; i < level.transversal.size(); ++i) {
    for (const Permutation* generator : own) {
      int& index = level.index_to[(*generator)[level.transversal[i][level.point]]];
      if (index >= 0) continue;
      index = static_cast<int>(level.transversal.size());
      level.transversal.push_back(level.transversal[i].then(*generator));
    }
  }
}

}  // namespace

PermutationGroup::PermutationGroup(int degree, const std::vector<Permutation>& generators)
    : levels_{unmoved_level(0, degree)} {
  for (const Permutation& generator : generators) absorb(generator);
  while (absorb_schreier_generator()) continue;
}

void PermutationGroup::add_strong_generator(Permutation generator) {
  if (generator.is_identity()) return;
  if (generators_.empty()) levels_.clear();
  const int point = generator.first_moved();
  auto own = std::find_if(levels_.begin(), levels_.end(), [&](const Level& at) { return at.point >= point; });
  if (own == levels_.end() || own->point != point)
    own = levels_.insert(own, unmoved_level(point, generator.degree()));
  generators_.push_back(std::move(generator));
  for (auto level = levels_.begin(); level <= own; ++level) close_orbit(*level, generators_);
}

// Undoes the permutation level by level, as far as the transversals allow. Returns what is left.
Permutation PermutationGroup::sift(Permutation permutation) const {
  for (const Level& level : levels_) {
    const int index = level.index_to[permutation[level.point]];
    if (index < 0) break;
    if (index > 0) permutation = permutation.then(level.transversal[index].inverse());
  }
  return permutation;
}

// Returns whether the chain had to grow to hold the element.
bool PermutationGroup::absorb(const Permutation& element) {
  const Permutation rest = sift(element);
  add_strong_generator(rest);
  return !rest.is_identity();
}

// By Schreier's lemma the chain is whole once it holds each product of a transversal's element and a
// generator. Returns whether one was lacking.
bool PermutationGroup::absorb_schreier_generator() {
  for (const Level& level : levels_) {
    for (const Permutation& way : level.transversal) {
      for (const Permutation& generator : generators_) {
        if (absorb(way.then(generator))) return true;
      }
    }
  }
  return false;
}

Integer PermutationGroup::order() const {
  Integer product = 1;
  for (const Level& level : levels_) product *= level.transversal.size();
  return product;
}

std::size_t PermutationGroup::order_within(std::size_t most) const {
  if (order() > most) {
    throw InputError("a group of order " + order().str() + " is too large to go through; the limit here is " +
                     std::to_string(most));
  }
  return *order().to_uint64();
}

Permutation PermutationGroup::random(Random& random) const {
  Permutation product = identity();
  for (const Level& level : levels_)
    product = level.transversal[random.below(level.transversal.size())].then(product);
  return product;
}

// The index has a digit for each level, the first level's lowest, which chooses from the transversal.
Permutation PermutationGroup::element(std::size_t index) const {
  Permutation product = identity();
  for (const Level& level : levels_) {
    const std::size_t digit = index % level.transversal.size();
    if (digit > 0) product = level.transversal[digit].then(product);
    index /= level.transversal.size();
  }
  return product;
}

std::vector<Permutation> PermutationGroup::elements() const {
  std::vector<Permutation> all(order_within(most_listed_images / (identity().degree() + 20)));
  for (std::size_t index = 0; index < all.size(); ++index) all[index] = element(index);
  return all;
}

PermutationGroup PermutationGroup::centraliser(const Permutation& element) const {
  return stabiliser(element, [](const Permutation& x, const Permutation& g) { return x.conjugated_by(g); });
}

// A class is an orbit under conjugation. Its members are held as their indices.
std::vector<PermutationGroup::ConjugacyClass> PermutationGroup::conjugacy_classes(
    const Control& control) const {
  std::vector<bool> seen(order_within(most_classified));
  std::vector<Level> undoing = levels_;
  for (Level& level : undoing) {
    for (Permutation& way : level.transversal) way = way.inverse();
  }
  // This sifts only the images of the levels' points, which settle an element.
  std::vector<int> images(levels_.size());
  const auto index_of = [&](const Permutation& member) {
    for (std::size_t i = 0; i < images.size(); ++i) images[i] = member[levels_[i].point];
    std::size_t index = 0;
    for (std::size_t i = 0, unit = 1; i < images.size(); unit *= levels_[i++].transversal.size()) {
      const int digit = levels_[i].index_to[images[i]];
      for (std::size_t j = i + 1; j < images.size(); ++j)
        images[j] = undoing[i].transversal[digit][images[j]];
      index += digit * unit;
    }
    return index;
  };

  std::vector<ConjugacyClass> classes;
  for (std::size_t first = 0; first < seen.size(); ++first) {
    if (seen[first]) continue;
    seen[first] = true;
    ConjugacyClass& found = classes.emplace_back(ConjugacyClass{element(first), 0});
    for (std::vector waiting{first}; !waiting.empty(); ++found.size) {
      if (found.size % 4096 == 0) control.check();
      const Permutation member = element(waiting.back());
      waiting.pop_back();
      if (member < found.least) found.least = member;
      for (const Permutation& generator : generators_) {
        const std::size_t index = index_of(member.conjugated_by(generator));
        if (!seen[index]) waiting.push_back(index);
        seen[index] = true;
      }
    }
  }
  std::sort(classes.begin(), classes.end(), [](const auto& a, const auto& b) { return a.least < b.least; });
  return classes;
}

}  // namespace nonet
