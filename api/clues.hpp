// The puzzles with few clues whose only solution is a given grid. On a Latin square they are its critical
// sets.
//
//   const Result found = find_clues({.grids = {grid}, .at_most = 17});
//   found.value();  // How many there are.
//   for_each_found(found, [](const FoundPuzzle& one) { ... });
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "api/counts.hpp"
#include "api/puzzles.hpp"

namespace nonet {

struct ClueSearch {
  Board board = {};
  // Full grids.
  std::vector<Grid> grids = {};
  // Asks for every minimal puzzle of up to so many clues. Without it, each grid gets one with the fewest.
  std::optional<int> at_most = {};
  // In place of `grids`, and with `at_most`: the least form of every class of a plain or Latin board, or of
  // those that begin with one `band`. The claim then has only the grids with puzzles, and cannot be verified.
  bool all_grids = false;
  std::optional<int> band = {};
};

// Throws InputError, naming the place, unless the reader has only full, valid grids of one board.
ClueSearch read_clue_search(PuzzleReader& reader, std::optional<int> at_most, const Control& control = {});

// A count with a term for each puzzle, by grid and then by number of clues. Throws InputError for a board of
// over 96 cells or 9 symbols, and for a search that would take days.
Result find_clues(const ClueSearch& search, const Control& control = {});
// The same as a job, whose answer is a list of FoundPuzzle.
Count make_clue_count(ClueSearch search);

struct FoundPuzzle {
  // Of its grid, from 1. Of `all_grids`, only those with puzzles are numbered.
  std::uint64_t number = 0;
  // As lines.
  std::string puzzle;
  std::string solution;
  int clues = 0;
};

void for_each_found(const Result& found, const std::function<void(const FoundPuzzle&)>& visit);

std::uint64_t grids_searched(const Result& found);

Json to_json(const FoundPuzzle& found);

struct PuzzleCountOptions {
  // 2x2, 2x3 or 3x2.
  Box box = {2, 2};
  // Only the puzzles that need every clue.
  bool minimal = false;
  // Only those with just so many.
  std::optional<int> clues = {};
};

// The puzzles of a plain board that have one solution.
Result count_puzzles(const PuzzleCountOptions& options, const Control& control = {});

struct CatalogueOptions {
  // Of up to nine digits.
  Box box = {};
  // Only the classes whose least form begins with this one of the least top bands: from 1 to 416 on 9x9.
  std::optional<int> band = {};
  // Only those that have more than one automorphism. Each is then a term.
  bool symmetric = false;
};

// The essentially different grids, by making each one.
Result count_catalogue(const CatalogueOptions& options, const Control& control = {});

// A count of puzzles by their clues, or a catalogue by automorphisms, without the zeros.
std::map<int, Integer> breakdown_of(const Result& count);

}  // namespace nonet
