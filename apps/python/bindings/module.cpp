// The module, its errors, and the Control that Python polls.
#include <mutex>
#include <tuple>

#include "api/cluster.hpp"
#include "api/version.hpp"
#include "apps/python/bindings/bindings.hpp"
#include "core/errors.hpp"
#include "core/system.hpp"

namespace nonet::python {
namespace {

// Keeps the latest report, so that the working threads never need the GIL.
class PolledControl : public Control {
 public:
  using Report = std::tuple<std::string, std::uint64_t, std::uint64_t>;

  PolledControl(int thread_count, std::optional<double> time_limit, bool forced, bool with_progress)
      : Control({.threads = thread_count, .time_limit = time_limit, .force = forced}) {
    if (!with_progress) return;
    on_progress = [this](const Progress& progress) {
      const std::lock_guard lock(mutex_);
      latest_ = {std::string(progress.stage), progress.done, progress.total};
    };
  }

  Report latest() {
    const std::lock_guard lock(mutex_);
    return latest_;
  }

 private:
  std::mutex mutex_;
  Report latest_;
};

}  // namespace

void Buffer::reserve(std::size_t capacity) {
  char* const old = data_.release();
  char* const grown = static_cast<char*>(std::realloc(old, capacity));
  data_.reset(grown != nullptr ? grown : old);
  if (grown == nullptr) throw std::bad_alloc();
  capacity_ = capacity;
  advise_huge_pages(grown, capacity);
}

void Buffer::append(std::string_view bytes) {
  if (size_ + bytes.size() >= capacity_) reserve(2 * size_ + bytes.size() + 1);
  size_ += bytes.copy(data_.get() + size_, bytes.size());
}

py::buffer_info Buffer::info() const {
  return {reinterpret_cast<std::uint8_t*>(data_.get()), static_cast<py::ssize_t>(size_)};
}

py::object to_python(const Json& json) {
  if (const auto* value = json.get_if<bool>()) return py::bool_(*value);
  if (const auto* value = json.get_if<std::int64_t>()) return py::int_(*value);
  if (const auto* value = json.get_if<double>()) return py::float_(*value);
  if (const auto* value = json.get_if<std::string>()) return py::str(*value);
  if (const auto* items = json.get_if<Json::Array>()) {
    py::list list;
    for (const Json& item : *items) list.append(to_python(item));
    return list;
  }
  if (const auto* members = json.get_if<Json::Object>()) {
    py::dict dict;
    for (const auto& [key, member] : *members) dict[py::str(key)] = to_python(member);
    return dict;
  }
  return py::none();
}

PYBIND11_MODULE(_core, module) {
  py::register_exception<InputError>(module, "InputError", PyExc_ValueError).doc() =
      "Bad input, or work past a stated limit.";
  py::register_exception<Stopped>(module, "Stopped", PyExc_TimeoutError).doc() =
      "The time limit came before the answer.";
  py::register_exception<MergeFailure>(module, "MergeFailure", PyExc_RuntimeError).doc() =
      "The journals are foreign, in conflict or incomplete.";

  py::class_<Buffer>(module, "Buffer", py::buffer_protocol()).def_buffer(&Buffer::info);
  const py::class_<Control> base(module, "BaseControl");
  py::class_<PolledControl, Control>(module, "Control")
      .def(py::init<int, std::optional<double>, bool, bool>())
      .def("stop", [](PolledControl& control) { control.request_stop(); })
      .def("latest", &PolledControl::latest);

  module.def("version", [] { return std::string(version()); });
  module.def(
      "vector_path", [] { return std::string(vector_path()); }, "Name the vector instructions in use.");
  bind_puzzles(module);
  bind_jobs(module);
  bind_counting(module);
  bind_graphs(module);
  bind_games(module);
}

}  // namespace nonet::python
