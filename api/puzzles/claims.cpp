#include <algorithm>

#include "api/boards.hpp"
#include "api/reproduce/claim.hpp"

namespace nonet::catalogue {
namespace {

constexpr const char* by_symbols = "symbol by symbol";

Claim count_claim(const std::string& board, Tier tier, std::string statement,
                  const char* verifier = "cell by cell") {
  std::string id = "board-" + board;
  std::replace(id.begin(), id.end(), '+', '-');
  return {id, tier, std::move(statement), [board, verifier](const Control& control) {
            const Result count = count_board(Board::named(board), BoardMethod::automatic, control);
            return verified(count, verifier, control);
          }};
}

// Its houses are the lines along all three axes.
Board latin_cube(int n) {
  std::vector<Position> positions;
  std::vector<House> lines(static_cast<std::size_t>(3 * n) * n);
  for (int cell = 0; cell < n * n * n; ++cell) {
    const Position at = {cell / n % n, cell % n, cell / n / n};
    positions.push_back(at);
    for (const int line :
         {at.layer * n + at.row, (n + at.layer) * n + at.column, (2 * n + at.row) * n + at.column})
      lines[line].cells.push_back(cell);
  }
  return {"latin-cube", n, std::move(positions), std::move(lines)};
}

Claim cube_claim(int order, Tier tier) {
  return {"board-latin-cube-" + std::to_string(order), tier, "Latin cubes of order " + std::to_string(order),
          [order](const Control& control) {
            return verified(count_board(latin_cube(order), BoardMethod::automatic, control), "cell by cell",
                            control);
          }};
}

}  // namespace

std::vector<Claim> board_claims(Seed /*seed*/) {
  return {
      count_claim("tiny-samurai", Tier::quick, "Tiny Samurai grids"),
      count_claim("roxdoku-3", Tier::quick, "Roxdoku cubes of side 3"),
      count_claim("double-roxdoku", Tier::quick, "Double Roxdoku grids"),
      count_claim("roxdoku-twin", Tier::quick, "Roxdoku Twin grids"),
      count_claim("samurai-roxdoku", Tier::quick, "Samurai Roxdoku grids"),
      count_claim("6x6+anti-knight", Tier::quick, "6x6 anti-knight grids"),
      count_claim("6x6+anti-king", Tier::quick, "6x6 anti-king grids"),
      count_claim("9x9+anti-knight+anti-king", Tier::standard,
                  "9x9 grids that are anti-knight and anti-king"),
      count_claim("9x9+anti-knight", Tier::standard, "9x9 anti-knight grids", by_symbols),
      cube_claim(4, Tier::quick),
      cube_claim(5, Tier::standard),
      count_claim("x-windoku", Tier::standard, "Windoku grids with both diagonals"),
      count_claim("windoku", Tier::standard, "Windoku grids", by_symbols),
      count_claim("disjoint-groups", Tier::long_running, "Grids with disjoint groups", by_symbols),
  };
}

}  // namespace nonet::catalogue
