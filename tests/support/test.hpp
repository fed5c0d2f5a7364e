// The one header that a test includes for Catch2, version 2 or 3, and for the shared helpers.
#pragma once

#if __has_include(<catch2/catch_test_macros.hpp>)
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#else
#define CATCH_CONFIG_FAST_COMPILE
#include <catch2/catch.hpp>
#endif

#include <functional>
#include <string>
#include <vector>

#include "core/errors.hpp"
#include "core/json.hpp"

namespace nonet::test {

inline bool contains(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

// The message of the InputError that `action` throws; empty if it throws none.
std::string input_error(const std::function<void()>& action);

// A path in a folder that is removed when the test program ends.
std::string scratch_path(const std::string& name);
// Writes a file there, and returns its path.
std::string scratch_file(const std::string& name, const std::string& content);
// A file in tests/samples.
std::string sample_path(const std::string& name);
// A file of the public data sets, for tests tagged [shared]. Skips them all if the folder is absent.
std::string shared_path(const std::string& name);

// Runs `action` once on each vector path that this processor has.
// Tag such a test [kernel], and scripts/arm.sh runs it too.
void on_each_vector_path(const std::function<void()>& action);

struct Run {
  int status = 0;
  std::string out;
  std::string err;

  Json json() const { return Json::parse(out, "standard output"); }
};

// Runs the program. The arguments are read by the shell.
Run run_nonet(const std::string& arguments, const std::string& input = "");
// Runs a shell script in which $nonet is the program.
Run run_shell(const std::string& script, const std::string& input = "");

}  // namespace nonet::test
