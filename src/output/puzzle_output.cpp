#include "output/puzzle_output.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "output/routes/route_output.hpp"
#include "output/syntax/table.hpp"
#include "output/traces/trace_output.hpp"

namespace roadstar::output {
namespace {

using puzzle::Board;
using puzzle::Result;
using search::Status;

NamedTrace named_trace(const Result& result) {
  const auto name = [side = result.goal.side](std::uint64_t tiles) { return to_string(Board{side, tiles}); };
  return {*result.trace, name, name, [](Cost cost) { return std::to_string(cost); }};
}

std::string directions_text(const Result& result) {
  std::string text;
  for (const puzzle::Move& move : moves_along(result.boards))
    text.append(text.empty() ? "" : " ").append(move.direction);
  return text;
}

std::string row_text(const Board& board, int row) {
  std::string text;
  for (int square = row * board.side; square < (row + 1) * board.side; ++square) {
    text += fmt::format("{:>{}} ", board[square] == 0 ? "_" : std::to_string(board[square]), board.side - 2);
  }
  return text;
}

// Side by side, each under the move that made it.
std::string boards_text(const Result& result, const Style& style) {
  const int side = result.goal.side;
  const std::size_t width = side == 3 ? 12 : 15;
  const std::size_t across = 78 / width;
  const auto moves = moves_along(result.boards);
  std::string text;
  for (std::size_t first = 0; first < result.boards.size(); first += across) {
    for (int row = -1; row < side; ++row) {
      std::string line = "  ";
      for (std::size_t i = first; i < std::min(first + across, result.boards.size()); ++i) {
        const std::string caption = i == 0 ? "start" : fmt::format("{}. {}", i, moves[i - 1].direction);
        line += fmt::format("{:<{}} ", row < 0 ? caption : row_text(result.boards[i], row), width - 1);
      }
      line.erase(line.find_last_not_of(' ') + 1);
      text += (row < 0 ? style.faint(line) : line) + '\n';
    }
    text += '\n';
  }
  return text;
}

std::string title_of(const Result& result) {
  return to_string(result.start) + " to " + to_string(result.goal);
}

std::string puzzle_text(const Result& result, const Style& style) {
  std::string text = style.strong(title_of(result)) + "\n\n";
  if (result.trace) text += trace_text(named_trace(result), style);
  text += boards_text(result, style);
  if (!result.found())
    text += fmt::format("{} {}.\n", style.bad("No solution:"), puzzle_reason(result, style));
  if (result.unsolvable) return text;
  if (result.found()) {
    if (result.cost() > 0) text += "The blank moves: " + directions_text(result) + '\n';
    text += style.strong("Total: " + counted(result.cost(), "move")) + '\n';
  }
  text += effort_text(result.algorithm, name_of(result.estimate), result.expanded);
  return result.found() ? text + guarantee_text("solution", result.guarantee, style) : text;
}

std::string puzzle_json(std::string_view id, const Result& result, const Style& style) {
  std::string out;
  JsonWriter json(out);
  json.begin_object().member_unless_empty("id", id).member("found", result.found());
  if (!result.found()) json.member("reason", puzzle_reason(result, style));
  json.member("algorithm", name_of(result.algorithm)).member("heuristic", name_of(result.estimate));
  json.member("optimal", result.guarantee == 1.0);
  if (result.found()) json.member("cost", result.cost());
  if (result.guarantee > 1.0) json.member("bound", *result.guarantee);
  if (!result.found() && result.bound > 0) json.member("lower_bound", result.bound);
  json.member("expanded", result.expanded).member("generated", result.generated);
  json.member("start", to_string(result.start)).member("goal", to_string(result.goal));
  if (!result.boards.empty()) {
    json.key("moves").begin_array();
    for (const puzzle::Move& move : moves_along(result.boards)) json.value(move.direction);
    json.end_array().key("boards").begin_array();
    for (const Board& board : result.boards) json.value(to_string(board));
    json.end_array();
  }
  if (result.trace) write_trace_members(json, named_trace(result));
  json.end_object();
  return out + '\n';
}

std::string moves_csv(const Result& result) {
  Table table({{"step"}, {"move"}, {"tile"}, {"board"}});
  if (result.found()) table.add({"0", "", "", to_string(result.start)});
  const auto moves = moves_along(result.boards);
  for (std::size_t i = 0; result.found() && i < moves.size(); ++i) {
    table.add({std::to_string(i + 1), std::string(moves[i].direction), std::to_string(moves[i].tile),
               to_string(result.boards[i + 1])});
  }
  return table.csv();
}

std::string marked_reason(const Result& result) {
  if (result.unsolvable) return *result.unsolvable;
  if (result.status == Status::stuck) {
    return fmt::format(
        "hill climbing is stuck at {}, and never backs up; " OPTION("algorithm=greedy") " does",
        quote(to_string(result.boards.back())));
  }
  const std::string bound = "no solution has fewer than " + counted(result.bound, "move");
  if (result.status == Status::does_not_fit)
    return fmt::format("none fits in the memory, and {}; raise " OPTION("memory"), bound);
  const bool best_suited =
      result.algorithm == search::Algorithm::ida && result.estimate == puzzle::Estimate::patterns;
  return fmt::format("the search stopped at its limit after {}; {}. Raise " OPTION(
                         "max_expansions") " or " OPTION("timeout") ", or use {}",
                     counted(result.expanded, "expansion"), bound,
                     best_suited ? OPTION("algorithm=astar") " " OPTION("weight=2") " for a longer solution"
                                 : OPTION("algorithm=ida") " " OPTION("heuristic=patterns"));
}

}  // namespace

std::string puzzle_reason(const Result& result, const Style& style) {
  return spell(marked_reason(result), style.spelling);
}

std::string write_puzzle(const Result& result, Format format, const Style& style) {
  switch (format) {
    case Format::text:
      return puzzle_text(result, style);
    case Format::csv:
      return result.trace ? trace_csv(named_trace(result)) : moves_csv(result);
    case Format::dot:
      return result.trace ? trace_dot(named_trace(result), title_of(result)) : "";
    default:
      return puzzle_json("", result, style);
  }
}

std::string puzzle_header(Format format) {
  return format == Format::csv ? "id,tiles,cost,optimal,expanded,moves\n" : "";
}

std::string puzzle_line(std::string_view id, const Result& result, Format format, const Style& style) {
  if (format == Format::json) return puzzle_json(id, result, style);
  if (format == Format::csv) {
    std::string line;
    append_csv_cell(line, id);
    return line + fmt::format(",{},{},{},{},{}\n", to_string(result.start),
                              result.found() ? std::to_string(result.cost()) : "", result.guarantee == 1.0,
                              result.expanded, result.found() ? directions_text(result) : "");
  }
  const std::string outcome =
      !result.found() ? puzzle_reason(result, style)
                      : fmt::format("{}{}, {} expanded", counted(result.cost(), "move"),
                                    result.guarantee == 1.0 ? "" : " (not guaranteed best)", result.expanded);
  return fmt::format("{:>4}  {}  {}\n", printable(id), to_string(result.start), outcome);
}

}  // namespace roadstar::output
