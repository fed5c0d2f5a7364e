// Lists the least forms of a plain or Latin board in order, on all threads.
#include <algorithm>

#include "jobs/threads.hpp"
#include "sudoku/symmetry/classes.hpp"
#include "sudoku/symmetry/least_rows.hpp"

namespace nonet::symmetry {
namespace {

// Finishes partial grids on all threads, a batch at a time, and visits their classes in order.
class GridFinisher {
 public:
  GridFinisher(int side, const ClassVisitor& visit, const Control& control)
      : side_(side), visit_(visit), control_(control) {}

  // Both return whether the visitor wants more.
  bool add(const LeastRows& rows) {
    batch_.push_back({rows, {}, {}});
    return batch_.size() < batch_size_ || finish();
  }

  bool finish() {
    jobs::for_each(control_, "", batch_.size(), [&](std::uint64_t index) {
      Part& part = batch_[index];
      part.rows.extend_to(side_, [&] {
        part.rows.append_to(part.grids);
        part.automorphisms.push_back(part.rows.automorphisms());
        return true;
      });
    });
    const std::size_t cells = static_cast<std::size_t>(side_) * side_;
    for (const Part& part : batch_) {
      for (std::size_t i = 0; i < part.automorphisms.size(); ++i) {
        if (!visit_({&part.grids[i * cells], cells}, part.automorphisms[i])) return false;
      }
    }
    batch_.clear();
    // Batches begin small, so that the first classes come at once.
    batch_size_ = std::min(2 * batch_size_, parts_per_thread * jobs::thread_count(control_));
    return true;
  }

 private:
  static constexpr std::size_t parts_per_thread = 64;

  struct Part {
    LeastRows rows;
    Grid grids;
    std::vector<int> automorphisms;
  };

  int side_;
  const ClassVisitor& visit_;
  const Control& control_;
  std::vector<Part> batch_;
  std::size_t batch_size_ = 1;
};

}  // namespace

void for_each_class(const Frame& frame, std::optional<int> band, const ClassVisitor& visit,
                    const Control& control) {
  const RowPairs pairs(frame);
  LeastRows rows(frame, pairs);
  const int shared_rows = std::max(rows.top_rows(), frame.side - rows_left_to_threads);
  GridFinisher finisher(frame.side, visit, control);
  if (rows.extend_band(band, shared_rows, [&] { return finisher.add(rows); })) finisher.finish();
}

}  // namespace nonet::symmetry
