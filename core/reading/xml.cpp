// The only file that sees Expat.
#include <expat.h>
#include <fmt/core.h>

#include <utility>

#include "core/reading/fields.hpp"

namespace nonet::reading {

struct Xml::State {
  std::vector<std::string> records;
  std::uint64_t first_line;
  // The text is decoded already, whatever it declares.
  std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser = {XML_ParserCreate("UTF-8"),
                                                                         XML_ParserFree};
  std::vector<Node> open = {};
  std::vector<Node> finished = {};
  bool has_ended = false;

#if 100 * XML_MAJOR_VERSION + XML_MINOR_VERSION >= 209
  std::uint64_t line() const { return first_line + XML_GetCurrentLineNumber64(parser.get()) - 1; }
#else
  std::uint64_t line() const { return first_line + XML_GetCurrentLineNumber(parser.get()) - 1; }
#endif

  static void start(void* data, const char* name, const char** attributes) {
    State& state = *static_cast<State*>(data);
    if (state.open.size() == Node::deepest) XML_StopParser(state.parser.get(), XML_FALSE);
    const std::string_view full = name;
    Node element = {Field{"", state.line()}, Node::object, std::string(full.substr(full.find(':') + 1))};
    for (; *attributes != nullptr; attributes += 2)
      element.children.push_back({Field{attributes[1], state.line()}, Node::word, attributes[0]});
    state.open.push_back(std::move(element));
  }

  static void end(void* data, const char* /*name*/) {
    State& state = *static_cast<State*>(data);
    Node element = std::move(state.open.back());
    state.open.pop_back();
    if (element.children.empty()) element.kind = Node::word;
    // Text beside attributes is a member too.
    if (element.kind == Node::object && !element.text.empty())
      element.children.push_back({Field{element.text, element.line}, Node::word, element.key});
    state.has_ended = state.open.empty();
    const auto is_record = [&](const Node& node) { return occurrences(state.records, node.key) > 0; };
    const bool stands_alone = is_record(element) && none_of(state.open, is_record);
    (state.has_ended || stands_alone ? state.finished : state.open.back().children)
        .push_back(std::move(element));
  }

  static void text(void* data, const char* text, int length) {
    std::string& value = static_cast<State*>(data)->open.back().text;
    const std::string_view more(text, length);
    if (!value.empty() || more.find_first_not_of(" \t\n") != more.npos) value += more;
  }
};

Xml::Xml(std::vector<std::string> records, std::uint64_t first_line)
    : state_(std::make_shared<State>(State{std::move(records), first_line})) {
  XML_SetUserData(state_->parser.get(), state_.get());
  XML_SetElementHandler(state_->parser.get(), State::start, State::end);
  XML_SetCharacterDataHandler(state_->parser.get(), State::text);
}

bool Xml::is_open() const { return !state_->has_ended; }

std::vector<Node> Xml::read(std::string_view text, bool is_last) {
  if (XML_Parse(state_->parser.get(), text.data(), static_cast<int>(text.size()), is_last ? 1 : 0) ==
      XML_STATUS_OK)
    return std::exchange(state_->finished, {});
  const XML_Error error = XML_GetErrorCode(state_->parser.get());
  throw Misread(state_->line(), error == XML_ERROR_ABORTED
                                    ? fmt::format("elements are nested more than {} deep", Node::deepest)
                                    : fmt::format("not valid XML: {}", XML_ErrorString(error)));
}

}  // namespace nonet::reading
