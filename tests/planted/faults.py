"""Plausible slips in the counters, each with a small case that shows it."""

from typing import NamedTuple


class Fault(NamedTuple):
    name: str
    file: str
    right: str
    wrong: str
    command: str
    input: str = ""


# Its 127242 solutions are counted by bands, and three digits are absent.
SPARSE = "..4.23...5.3....2.6......3...15.....2.5.....33......5...6...........1465....65..2"
# Graphs in graph6, which need more colours than their cliques do.
PENTAGON = "Dhc"
GROETZSCH = "JhdLA_gc?N_"

FAULTS = [
    Fault(
        "band method: a share is left out",
        "enumerate/bands/three_bands.cpp",
        "shares_below(last), share_count_)",
        "shares_below(last), share_count_ - 1)",
        "count sudoku",
    ),
    Fault(
        "band classes: an orbit is counted again",
        "enumerate/bands/column_sets.cpp",
        "if (class_of_leaf[other] == unreached) joined.members",
        "joined.members",
        "count sudoku --box 2x3",
    ),
    Fault(
        "band fillings: a tally is overwritten",
        "enumerate/bands/fillings.cpp",
        "++tally[rows_of(~used)]",
        "tally[rows_of(~used)] = 2",
        "count bands",
    ),
    Fault(
        "half bands: each match counts twice",
        "enumerate/bands/half_bands.cpp",
        "std::uint64_t orders = 1;",
        "std::uint64_t orders = 2;",
        "count sudoku --box 2x5",
    ),
    Fault(
        "Felgenhauer and Jarvis: two rows are taken as forced",
        "enumerate/search/felgenhauer_jarvis.cpp",
        "row == box_.rows - 1 &&",
        "row >= box_.rows - 2 &&",
        "count sudoku --box 3x2 --method felgenhauer-jarvis",
    ),
    Fault(
        "Felgenhauer and Jarvis: remembered counts share a key",
        "enumerate/search/felgenhauer_jarvis.cpp",
        "key << most_searched_digits | digits",
        "key << 1 | digits",
        "count sudoku --box 2x4 --method felgenhauer-jarvis",
    ),
    Fault(
        "Burnside: every symmetry is taken for the identity",
        "enumerate/burnside/burnside.cpp",
        "term == 0 ?",
        "true ?",
        "count sudoku --box 2x3 --up-to symmetry",
    ),
    Fault(
        "Latin squares: the wrong degree",
        "latin/counting/layers.cpp",
        "return graph.degree() * below",
        "return (graph.degree() + 1) * below",
        "count latin 7",
    ),
    Fault(
        "Latin rectangles: classes are pruned wrongly",
        "latin/counting/regular_graphs.cpp",
        "if (own_profile < other_profile) return std::nullopt;",
        "if (own_profile != other_profile) return std::nullopt;",
        "count latin 8 --rows 3",
    ),
    Fault(
        "Latin classes: half a square is compared",
        "latin/squares/main_classes.cpp",
        "return a.cells == b.cells;",
        "return a.cells[0] == b.cells[0];",
        "count latin 6 --up-to main-class",
    ),
    Fault(
        "Latin classes: conjugates are miscounted",
        "latin/squares/main_classes.cpp",
        "conjugate_count / form.isotopic_conjugates",
        "form.isotopic_conjugates",
        "count latin 6 --up-to isotopy",
    ),
    Fault(
        "transversals: the last row is taken on trust",
        "latin/squares/transversals.cpp",
        "return rest != 0 ? 1 : 0;",
        "return 1;",
        "latin transversals",
        "1234.2341.3412.4123",
    ),
    Fault(
        "orthogonal mates: a cover with nothing to spare is dropped",
        "latin/squares/transversals.cpp",
        "< n_ - depth) return true",
        "<= n_ - depth) return true",
        "latin officers 5",
    ),
    Fault(
        "Sudoku X: the last short block is dropped",
        "magic/corners.cpp",
        "start < bottoms.size(); start += block",
        "start + block <= bottoms.size(); start += block",
        "count magic-sudoku",
    ),
    Fault(
        "Sudoku X, cell by cell: only rows and columns are kept",
        "magic/cell_search.cpp",
        "own.begin(), own.end(), houses_",
        "own.begin(), own.begin() + 2, houses_",
        "count magic-sudoku --box 2x3",
    ),
    Fault(
        "Sudoku X up to symmetry: every grid is taken as fixed",
        "magic/x_counts.cpp",
        "fixed += symmetric_completions(board, orbit.least, orbit.stabiliser[i]);",
        "fixed += completions(board, orbit, job.control());",
        "count magic-sudoku --box 2x3 --up-to symmetry",
    ),
    Fault(
        "diagonals: only the row is looked at",
        "magic/diagonals.cpp",
        "!board.are_peers(row * n + column, symbol * n + symbol)",
        "symbol != row",
        "count magic-sudoku --diagonals",
    ),
    Fault(
        "diagonal Latin squares: the last batch is not added",
        "magic/quadrants/trace.cpp",
        "    flush();\n    return sum;",
        "    return sum;",
        "count diagonal-latin 7",
    ),
    Fault(
        "diagonal Latin squares: a weight lacks a factor",
        "magic/quadrants/count.cpp",
        "unit.diagonals * each.members",
        "unit.diagonals",
        "count diagonal-latin 7",
    ),
    Fault(
        "magic squares: rows are taken in every order",
        "magic/squares.cpp",
        "->set & uncovered & -uncovered)",
        "->set & uncovered)",
        "count magic-squares 4",
    ),
    Fault(
        "magic boxes: one diagonal is not tested",
        "magic/magic_boxes.cpp",
        "line_obeys(0, 4) && line_obeys(2, 2)",
        "line_obeys(0, 4)",
        "count modular-magic-sudoku",
    ),
    Fault(
        "magic boxes: a square is passed over",
        "magic/magic_boxes.cpp",
        "    grid[box] = square;",
        "    if (square == 1) continue;\n    grid[box] = square;",
        "count semi-magic-sudoku",
    ),
    Fault(
        "board frontier: equal symbols count once",
        "enumerate/frontier/frontier.cpp",
        "ways * (end - first)",
        "ways",
        "count board pentomino --method frontier",
    ),
    Fault(
        "board placements: the last look-ups are lost",
        "enumerate/placements/covers.cpp",
        "    look_up();\n    return total_;",
        "    return total_;",
        "count board pentomino --method placements",
    ),
    Fault(
        "board placements: a weight is overwritten",
        "enumerate/placements/count.cpp",
        "pairs += pairs_covering.count(moved)",
        "pairs = pairs_covering.count(moved)",
        "count board roxdoku-3 --method placements",
    ),
    Fault(
        "sparse count: classes lose their sizes",
        "enumerate/chutes/sparse_count.cpp",
        "Integer(sums[lane]) * weights[start + lane]",
        "Integer(sums[lane])",
        "solve --count",
        SPARSE,
    ),
    Fault(
        "9x9 solver: the first solution is taken as the only one",
        "sudoku/solve/lanes.cpp",
        "count == batch_.limit",
        "count == 1",
        "solve",
        SPARSE,
    ),
    Fault(
        "general solver: the search ends a solution early",
        "sudoku/solve/solver.cpp",
        "while (count < limit &&",
        "while (count + 1 < limit &&",
        "solve",
        ".....1..1.43.31.",
    ),
    Fault(
        "count in parts: a last candidate is dropped",
        "sudoku/solve/many_solutions.cpp",
        "rest != 0; rest &= rest - 1) {\n      part[cell]",
        "has_several(rest); rest &= rest - 1) {\n      part[cell]",
        "solve --count",
        "123456..............................",
    ),
    Fault(
        "Grundy table: the largest take is never tried",
        "nim/tables/mex.cpp",
        "i < fitting; ++i",
        "i + 1 < fitting; ++i",
        "nim table subtract:2,5,7 --up-to 100",
    ),
    Fault(
        "Grundy table: a rare value is never tried",
        "nim/tables/mex.cpp",
        "return has_option(heap, value, 0, heap);",
        "return true;",
        "nim table 0.16 --up-to 20000 --summary",
    ),
    Fault(
        "period: too short a repeat is trusted",
        "nim/tables/period.cpp",
        "rule.longest_take() + 1) / 2",
        "rule.longest_take() + 1) / 16",
        "nim period kayles",
    ),
    Fault(
        "period: the preperiod is not the least",
        "nim/tables/period.cpp",
        "while (start > 0 &&",
        "while (start > 100 &&",
        "nim period subtract:2,5,7",
    ),
    Fault(
        "misere Nim: small heaps are no exception",
        "nim/solver.cpp",
        "(all_small ? 1 : 0)",
        "0",
        "nim solve nim 1 1 1 --misere",
    ),
    Fault(
        "misere quotient: two kinds of move are confused",
        "nim/misere/quotient.cpp",
        "leaves_nothing : leaves_one",
        "leaves_one : leaves_nothing",
        "nim quotient 0.123",
    ),
    Fault(
        "chromatic number: a clique takes a stranger",
        "graph/invariants/cliques.cpp",
        "joined_members[vertex] < clique.size()",
        "joined_members[vertex] + 1 < clique.size()",
        "graph chromatic",
        PENTAGON,
    ),
    Fault(
        "chromatic number: a clash goes unseen",
        "graph/colouring/formula.cpp",
        "position_[other] > position_[vertex] &&",
        "position_[other] > position_[vertex] + 1 &&",
        "graph chromatic",
        GROETZSCH,
    ),
]
