#include "core/limits.hpp"

#include <fmt/core.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>

#include "core/errors.hpp"
#include "core/supervision.hpp"
#include "core/system.hpp"
#include "core/text.hpp"

namespace nonet {

double steady_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

double usable_memory_bytes() {
  double bytes = static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
  if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0) {
    bytes = std::min(bytes, static_cast<double>(limit.rlim_cur));
  }
  return std::min(bytes, control_group_bytes());
}

void require_affordable(const Control& control, std::string_view work, double core_seconds, double bytes) {
  if (Supervision::planning(control)) return;
  constexpr double always_there = 64e6;
  constexpr double two_days = 2 * 24 * 3600;
  if (bytes > always_there && bytes > usable_memory_bytes()) {
    throw InputError(fmt::format("{} needs about {} of memory, and there is {}", work, bytes_text(bytes),
                                 bytes_text(usable_memory_bytes())));
  }
  if (core_seconds > two_days && !control.force && !control.has_time_limit()) {
    throw TooLong(fmt::format("{} would take about {} on one core; --force or --time-limit starts it anyway",
                              work, duration_text(core_seconds)));
  }
}

}  // namespace nonet
