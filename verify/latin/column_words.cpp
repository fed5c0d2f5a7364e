#include "verify/latin/column_words.hpp"

#include "core/simd_kernel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "verify/latin/column_words.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// Plain code, which the compiler makes into vectors for each path.
HWY_BEFORE_NAMESPACE();
namespace nonet::verify::latin::HWY_NAMESPACE {

template <int PerWord>
HWY_INLINE void list_rows(const int* sums, const int* changes, std::size_t choices, int count,
                          std::int64_t* __restrict words) {
  for (; count > 0; --count, sums += PerWord, changes += PerWord * choices) {
    for (std::size_t first = 0; first < choices; first += ColumnSums::block, words += ColumnSums::block) {
      for (std::size_t i = 0; i < ColumnSums::block; ++i) {
        const auto sum = [&](int column) { return sums[column] + changes[column * choices + first + i]; };
        if constexpr (PerWord == 4) {
          const int one_pair = sum(0) * sum(1);
          const int other_pair = sum(2) * sum(3);
          words[i] = std::int64_t{one_pair} * other_pair;
        } else {
          words[i] = std::int64_t{sum(0)} * sum(1) * (PerWord == 3 ? sum(2) : 1);
        }
      }
    }
  }
}

void list_words(const ColumnSums& columns, int count, std::int64_t* words) {
  if (columns.per_word == 4) list_rows<4>(columns.sums, columns.changes, columns.choices, count, words);
  if (columns.per_word == 3) list_rows<3>(columns.sums, columns.changes, columns.choices, count, words);
  if (columns.per_word == 2) list_rows<2>(columns.sums, columns.changes, columns.choices, count, words);
}

}  // namespace nonet::verify::latin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nonet::verify::latin {

ListWords word_lister() { return NONET_KERNEL(list_words); }

}  // namespace nonet::verify::latin
#endif
