#include "api/counts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <limits>

#include "api/boards.hpp"
#include "api/clues.hpp"
#include "api/cluster.hpp"
#include "api/magic.hpp"
#include "api/puzzles.hpp"
#include "api/question.hpp"
#include "api/sudoku.hpp"
#include "core/errors.hpp"
#include "core/text.hpp"
#include "jobs/digest.hpp"

namespace nonet {
namespace {

// A board from a file may bear any name, a built-in one included.
bool is_known_by_its_name(const Board& board) {
  try {
    return board_file_text(Board::named(board.name())) == board_file_text(board);
  } catch (const InputError&) {
    return false;
  }
}

// Reading an option also declares it. So a count's function below is the one list of its options: run without
// arguments, it leaves that list in `declared`.
class OptionReader {
 public:
  explicit OptionReader(const CountArguments* arguments) : arguments_(arguments) {}

  int order() {
    const auto text = take({"N", "order"});
    return text ? parse_order(*text) : 0;
  }

  Box box(Box usual = {}) {
    const auto text = take({option_name("box"), "box", "RxC", {}, usual.str()});
    return text ? Box::parse(*text, "--box") : usual;
  }

  std::optional<Board> board() {
    if (arguments_ == nullptr || !arguments_->board) {
      const auto text = take({"BOARD", "board"});
      return text ? std::optional(load_board(*text)) : std::nullopt;
    }
    const Board& board = *arguments_->board;
    has_command = is_known_by_its_name(board);
    given.push_back({{"NAME"}, board.name()});
    return board;
  }

  bool flag(const std::string& key) { return take({option_name(key), key}).has_value(); }

  std::optional<int> number(const std::string& key, const std::string& value) {
    const auto text = take({option_name(key), key, value});
    if (!text) return {};
    using Limits = std::numeric_limits<int>;
    return parse_integer(*text, Limits::min(), Limits::max(), option_name(key));
  }

  template <class Enum>
  Enum choice(const std::string& key, Enum fallback) {
    const auto text = take({option_name(key), key, "", words_of<Enum>(), to_string(fallback)});
    return text ? parse_word<Enum>(*text) : fallback;
  }

  // For an option whose default, such as "none", the command line chooses by leaving the option out.
  template <class Enum>
  Enum choice_or(const std::string& key, Enum unspoken) {
    const auto text = take({option_name(key), key, "", words_but(unspoken)});
    const Enum chosen = text && !text->empty() ? parse_word<Enum>(*text) : unspoken;
    if (text && chosen == unspoken) given.pop_back();
    return chosen;
  }

  // The question on `board`, if it has givens, maps or kinds, or if it is `wanted` anyway. Otherwise no board
  // is made, since a plain count may be past the limits of one.
  std::optional<Question> question(const std::function<Board()>& board, bool wanted = false) {
    const Parameter givens{"--givens", "givens", "FILE"};
    declared.push_back(givens);
    const std::vector<std::string> maps = list("fixed_by", "MAP");
    const std::vector<std::string> kinds = list("kind", "K[,K]");
    if (arguments_ == nullptr || (!wanted && !arguments_->givens && maps.empty() && kinds.empty())) return {};
    Question asked{.board = board(), .fixed_by = maps, .kinds = parse_kinds(kinds)};
    if (arguments_->givens) {
      asked.givens = arguments_->givens(asked.board);
      given.push_back({givens, to_line(asked.board, asked.givens)});
    }
    return asked;
  }

  std::vector<Parameter> declared;
  std::vector<GivenArgument> given;
  // False if no words of the command line stand for the arguments.
  bool has_command = true;

 private:
  static std::string option_name(std::string key) {
    std::replace(key.begin(), key.end(), '_', '-');
    return "--" + key;
  }

  std::optional<std::string> take(const Parameter& parameter) {
    declared.push_back(parameter);
    if (arguments_ == nullptr) return {};
    const auto found = arguments_->texts.find(parameter.key);
    if (found == arguments_->texts.end()) {
      if (parameter.positional()) throw InputError(fmt::format("the {} is missing", parameter.key));
      return {};
    }
    given.push_back({parameter, found->second});
    return found->second;
  }

  std::vector<std::string> list(const std::string& key, const std::string& value) {
    declared.push_back({.name = option_name(key), .key = key, .value = value, .repeated = true});
    if (arguments_ == nullptr) return {};
    std::vector<std::string> texts;
    if (const auto many = arguments_->lists.find(key); many != arguments_->lists.end()) texts = many->second;
    if (const auto one = arguments_->texts.find(key); one != arguments_->texts.end())
      texts.push_back(one->second);
    for (const std::string& text : texts) given.push_back({declared.back(), text});
    return texts;
  }

  const CountArguments* arguments_;
};

using Counter = std::function<Result(const Control&)>;

// `up_to` is any enum that spells its equivalences as UpTo does.
template <class Equivalence>
Counter counter_of(Question question, Equivalence up_to, InOrder in_order = InOrder::none) {
  question.up_to = parse_word<UpTo>(to_string(up_to));
  question.in_order = in_order;
  return [=](const Control& control) { return count_fillings(question, control); };
}

[[noreturn]] void refuse_with_question(std::string_view option) {
  throw InputError(
      fmt::format("{} is for the plain count of a board, and does not go with a question about it", option));
}

Counter read_sudoku(OptionReader& in) {
  const SudokuCountOptions options{.box = in.box(),
                                   .method = in.choice("method", SudokuMethod::bands),
                                   .up_to = in.choice_or("up_to", SudokuEquivalence::none)};
  if (const auto question = in.question([&] { return Board::named("sudoku:" + options.box.str()); })) {
    if (options.method != SudokuMethod::bands) refuse_with_question("--method");
    return counter_of(*question, options.up_to);
  }
  return [=](const Control& control) { return count_sudoku(options, control); };
}

Counter read_bands(OptionReader& in) {
  return [box = in.box()](const Control& control) { return count_sudoku_bands(box, control); };
}

Counter read_latin(OptionReader& in) {
  LatinOptions options{.order = in.order(), .rows = in.number("rows", "K"), .reduced = in.flag("reduced")};
  const UpTo up_to = in.choice_or("up_to", UpTo::none);
  options.method = in.choice_or("method", LatinMethod::automatic);
  const bool is_of_any_board = up_to == UpTo::relabelling || up_to == UpTo::symmetry;
  if (const auto question =
          in.question([&] { return latin_board(options.order, options.rows); }, is_of_any_board)) {
    if (options.method != LatinMethod::automatic) refuse_with_question("--method");
    return counter_of(*question, up_to, options.reduced ? InOrder::first_row_and_column : InOrder::none);
  }
  options.up_to = parse_word<LatinEquivalence>(to_string(up_to));
  options.generate_terms = true;
  return [=](const Control& control) { return count_latin(options, control); };
}

Counter read_transversals(OptionReader& in) {
  return [order = in.order()](const Control& control) { return count_cyclic_transversals(order, control); };
}

enum class MagicEquivalence { none, symmetry };
Spellings spellings(MagicEquivalence) {
  return {"equivalence", {{MagicEquivalence::none, "none"}, {MagicEquivalence::symmetry, "symmetry"}}};
}

bool up_to_symmetry(OptionReader& in) {
  return in.choice_or("up_to", MagicEquivalence::none) == MagicEquivalence::symmetry;
}

Counter read_magic_sudoku(OptionReader& in) {
  const MagicSudokuOptions options{
      .box = in.box(), .diagonals = in.flag("diagonals"), .up_to_symmetry = up_to_symmetry(in)};
  if (const auto question = in.question([&] { return Board::named("x:" + options.box.str()); })) {
    if (options.diagonals) refuse_with_question("--diagonals");
    return counter_of(*question, options.up_to_symmetry ? UpTo::symmetry : UpTo::none);
  }
  return [=](const Control& control) { return count_magic_sudoku(options, control); };
}

Counter read_diagonal_latin(OptionReader& in) {
  const int order = in.order();
  const DiagonalLatinOptions options{.reduced = in.flag("reduced"), .up_to_symmetry = up_to_symmetry(in)};
  if (const auto question = in.question([&] { return diagonal_latin_board(order); })) {
    return counter_of(*question, options.up_to_symmetry ? UpTo::symmetry : UpTo::none,
                      options.reduced ? InOrder::first_row : InOrder::none);
  }
  return [=](const Control& control) { return count_diagonal_latin(order, options, control); };
}

template <Result (*count)(const MagicBoxOptions&, const Control&)>
Counter read_magic_boxes(OptionReader& in) {
  const MagicBoxOptions options{.up_to_symmetry = up_to_symmetry(in)};
  return [=](const Control& control) { return count(options, control); };
}

Counter read_magic_squares(OptionReader& in) {
  return [order = in.order()](const Control& control) { return count_magic_squares(order, control); };
}

Counter read_board(OptionReader& in) {
  const std::optional<Board> board = in.board();
  const BoardMethod method = in.choice_or("method", BoardMethod::automatic);
  const UpTo up_to = in.choice_or("up_to", UpTo::none);
  if (const auto question = in.question([&] { return *board; }, up_to != UpTo::none)) {
    if (method != BoardMethod::automatic) refuse_with_question("--method");
    return counter_of(*question, up_to);
  }
  return [=](const Control& control) { return count_board(*board, method, control); };
}

Counter read_puzzle_count(OptionReader& in) {
  const PuzzleCountOptions options{
      .box = in.box({2, 2}), .minimal = in.flag("minimal"), .clues = in.number("clues", "K")};
  return [=](const Control& control) { return count_puzzles(options, control); };
}

Counter read_catalogue(OptionReader& in) {
  const CatalogueOptions options{
      .box = in.box(), .band = in.number("band", "K"), .symmetric = in.flag("symmetric")};
  return [=](const Control& control) { return count_catalogue(options, control); };
}

constexpr std::pair<std::string_view, Counter (*)(OptionReader&)> count_readers[] = {
    {"sudoku", read_sudoku},
    {"bands", read_bands},
    {"latin", read_latin},
    {"transversals", read_transversals},
    {"magic-sudoku", read_magic_sudoku},
    {"diagonal-latin", read_diagonal_latin},
    {"semi-magic-sudoku", read_magic_boxes<count_semi_magic_sudoku>},
    {"modular-magic-sudoku", read_magic_boxes<count_modular_magic_sudoku>},
    {"magic-squares", read_magic_squares},
    {"puzzles", read_puzzle_count},
    {"catalogue", read_catalogue},
    {"board", read_board}};

Counter read_count(std::string_view count, OptionReader& in) {
  std::vector<std::string> known;
  for (const auto& [name, read] : count_readers) {
    if (name == count) return read(in);
    known.emplace_back(name);
  }
  throw InputError(unknown_name("count", count, known));
}

// The file that an argument names, if there is one.
std::optional<std::string> input_file_of(const GivenArgument& argument) {
  const Parameter& parameter = argument.parameter;
  const std::string& kind = parameter.positional() ? parameter.name : parameter.value;
  const auto is = [&](const char* word) { return kind.find(word) != std::string::npos; };
  if (!is("FILE") && !is("CERTIFICATE") && !is("BOARD")) return {};
  const std::string path = is("BOARD") ? without_rules(argument.text) : argument.text;
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored) ? std::optional(path) : std::nullopt;
}

Count count_on_square(std::string_view command, const LatinSquare& square,
                      Result (*count)(const LatinSquare&, const Control&)) {
  const std::uint64_t fingerprint = jobs::Digest().add(Json(square).dump()).value();
  return {{fmt::format("{} <square {:016x}>", command, fingerprint), {}},
          [=](const Control& control) { return count(square, control); }};
}

}  // namespace

JobName name_job(const std::string& command, std::vector<GivenArgument> arguments) {
  std::stable_sort(arguments.begin(), arguments.end(), [](const GivenArgument& a, const GivenArgument& b) {
    return !b.parameter.positional() && (a.parameter.positional() || a.parameter.name < b.parameter.name);
  });
  JobName name{command, words(command)};
  const auto add = [&](const std::string& in_problem, const std::string& in_command) {
    name.problem += " " + in_problem;
    name.command.push_back(in_command);
  };
  for (const GivenArgument& argument : arguments) {
    const auto& [parameter, text] = argument;
    if (!parameter.is_flag() && text == parameter.fallback) continue;
    if (!parameter.positional()) add(parameter.name, parameter.name);
    if (const std::optional<std::string> path = input_file_of(argument)) {
      add("<file " + file_fingerprint(*path) + ">" + text.substr(path->size()),
          std::filesystem::absolute(text));
    } else if (!parameter.is_flag()) {
      add(text, text);
    }
  }
  return name;
}

std::vector<Parameter> count_parameters(std::string_view count) {
  OptionReader in(nullptr);
  read_count(count, in);
  return std::move(in.declared);
}

Count make_count(std::string_view count, const CountArguments& arguments) {
  OptionReader in(&arguments);
  Counter run = read_count(count, in);
  std::vector<std::string> keys;
  keys.reserve(in.declared.size());
  for (const Parameter& parameter : in.declared) keys.push_back(parameter.key);
  const auto require_known = [&](const std::string& key) {
    if (std::find(keys.begin(), keys.end(), key) == keys.end())
      throw InputError(unknown_name("option", key, keys));
  };
  for (const auto& [key, text] : arguments.texts) require_known(key);
  for (const auto& [key, texts] : arguments.lists) require_known(key);
  if (arguments.givens) require_known("givens");
  if (arguments.texts.count("givens") > 0)
    throw InputError("the givens go in the field of that name, not in the texts");
  JobName name = name_job(fmt::format("count {}", count), std::move(in.given));
  if (!in.has_command) name.command.clear();
  return {std::move(name), std::move(run)};
}

Count make_transversal_count(const LatinSquare& square) {
  return count_on_square("latin transversals", square, count_transversals);
}

Count make_mate_count(const LatinSquare& square) {
  return count_on_square("latin mate --count", square, count_mates);
}

int parse_order(std::string_view text) {
  const std::optional<Integer> order = Integer::parse(trim(text));
  if (!order) throw InputError(fmt::format("the order must be a whole number, not {}", quote(text)));
  if (*order < 1) throw InputError(fmt::format("the order must be at least 1, not {}", shortened(text)));
  if (*order > std::numeric_limits<int>::max()) {
    throw InputError(fmt::format("order {} is out of reach: no count takes an order past {}", shortened(text),
                                 std::numeric_limits<int>::max()));
  }
  return static_cast<int>(*order->to_uint64());
}

}  // namespace nonet
