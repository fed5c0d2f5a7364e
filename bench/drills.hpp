// The inner loops of counts that take too long to time whole, on seeded input of the real shape.
#pragma once

#include <cstdint>
#include <string>

namespace nonet::bench {

// Runs latin-10, latin-11 or bands, and returns a checksum, which is the same on every vector path.
std::uint64_t run_drill(const std::string& name);

}  // namespace nonet::bench
