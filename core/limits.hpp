// The machine's time and memory, and the refusal of work that needs too much of either.
#pragma once

#include <string_view>

#include "core/control.hpp"
#include "core/errors.hpp"

namespace nonet {

// Seconds on a clock that never goes back. Only differences have a meaning.
double steady_seconds();

// The least of the machine's memory, the process's limit and its control group's.
double usable_memory_bytes();

// A refusal of work that would take days. A command that has more ways to start it adds them to the message.
class TooLong : public InputError {
 public:
  using InputError::InputError;
};

// Throws InputError, with the estimate, if `work` needs more memory than there is, or more than
// two core-days when the caller has neither forced it nor set a time limit.
void require_affordable(const Control& control, std::string_view work, double core_seconds, double bytes);

}  // namespace nonet
