#include <map>
#include <mutex>

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "cli/console.hpp"
#include "cli/output_options.hpp"
#include "formats/files.hpp"
#include "formats/text/splitter.hpp"
#include "output/puzzle_output.hpp"
#include "output/syntax/table.hpp"
#include "planner/requests/rows.hpp"

namespace roadstar::cli {
namespace {

using output::Format;

struct ListedBoard {
  std::string id;  // the file's own, or else its position from 1
  puzzle::Board board;
};

// A board per line, or CSV with a column `tiles` or `board`. Skips blank lines and those that start with #.
std::vector<ListedBoard> read_boards(const std::string& path) {
  auto input = formats::open_input(path, {});
  while (input.extend()) continue;
  std::vector<ListedBoard> boards;
  formats::Splitter splitter(',');
  std::optional<std::size_t> tiles_column;
  std::optional<std::size_t> id_column;
  formats::Where where{input.name()};
  for (const std::string_view line : split(input.ahead(), '\n')) {
    ++where.line;
    if (trim(line).empty() || trim(line).starts_with('#')) continue;
    splitter.split(line, true);
    const auto& cells = splitter.cells();
    if (boards.empty() && !tiles_column) {
      const Header header(cells);
      tiles_column = header.find({"tiles", "board"});
      id_column = header.find({"id", "name"});
      if (tiles_column) continue;
    }
    const auto cell = [&](std::size_t column) { return column < cells.size() ? cells[column] : ""; };
    try {
      boards.push_back({id_column ? std::string(cell(*id_column)) : std::to_string(boards.size() + 1),
                        puzzle::parse_board(tiles_column ? cell(*tiles_column) : trim(line))});
    } catch (const InputError& error) {
      fail("{}: {}", where.text(), error.marked());
    }
  }
  if (boards.empty()) fail("{} holds no board; write one per line, such as 2 8 3 1 6 4 7 0 5", quote(path));
  return boards;
}

class PuzzleCommand : public Command {
 public:
  [[nodiscard]] About about() const override {
    return {10,
            "puzzle",
            "Solve a 3x3 or 4x4 sliding puzzle",
            {"puzzle \"8 6 7 2 5 4 3 0 1\"",
             "puzzle \"2 8 3/1 6 4/7 _ 5\" --goal clockwise --heuristic hamming --trace",
             "puzzle --boards boards.txt --format json"}};
  }

  void declare(Options& options) override {
    options.texts("TILES", "", "Row by row, between spaces, commas or slashes; 0 or _ is the blank", tiles_,
                  Option::Takes::several);
    options.add("--goal", "TILES", "A board, or clockwise; by default the tiles in order with the blank last",
                Option::Takes::one, [this](const std::string& text) { goal_ = text; });
    options.text("--boards", "FILE", "Solve a board per line, or CSV with a column tiles", boards_);
    options.count("--threads", "Threads for tables and for --boards; by default all cores", 1, 1024,
                  [this](std::uint64_t n) { threads_ = n; });
    options.take(search_, inputs_, "heuristic estimates solutions alternatives cost avoid delays");
    options.group("Search");
    options.text("--heuristic", "hamming|manhattan|sequence|patterns|zero", "The estimate of the cost left",
                 heuristic_);
    output_.declare(options, {Format::text, Format::json, Format::csv, Format::dot});
  }

  ExitStatus run() override {
    if (tiles_.empty() == boards_.empty())
      fail("puzzle needs either TILES or --boards FILE; see `roadstar puzzle --help`");
    if (search_.algorithm == search::Algorithm::hierarchy)
      fail("the algorithm \"hierarchy\" is for road maps; use --algorithm astar or ida");
    output_.open({boards_});
    search_.trace = search_.trace || output_.format() == Format::dot;
    return boards_.empty() ? solve_one() : solve_many();
  }

 private:
  const puzzle::Solver& solver_for(const puzzle::Board& board) {
    if (const auto known = solvers_.find(board.side); known != solvers_.end()) return known->second;
    puzzle::Options options{search_.algorithm, {}, search_.settings, search_.trace, threads_};
    if (!heuristic_.empty()) options.estimate = puzzle::estimate_named(heuristic_);
    return solvers_.try_emplace(board.side, puzzle::parse_goal(goal_, board.side), options).first->second;
  }

  ExitStatus solve_one() {
    std::string text;
    for (const std::string& part : tiles_) text.append(text.empty() ? "" : " ").append(part);
    const puzzle::Board board = puzzle::parse_board(text);
    const puzzle::Result result = solver_for(board).solve(board);
    const Format format = output_.format();
    output_.finish(output::write_puzzle(result, format, output_.style()));
    if (!result.found() && format != Format::text && format != Format::json)
      report_error(output::puzzle_reason(result, output_.style()));
    return exit_status(result.status);
  }

  // Lines come out in the file's order, each as soon as those before it are done.
  ExitStatus solve_many() {
    if (search_.trace) fail("--boards takes no --trace or --format dot; run those one board at a time");
    const auto boards = read_boards(boards_);
    for (const ListedBoard& listed : boards) solver_for(listed.board);
    output_.write(output::puzzle_header(output_.format()));
    std::mutex mutex;
    std::map<std::size_t, std::string> lines;
    std::size_t written = 0;
    std::uint64_t solved = 0;
    std::uint64_t moves = 0;
    ExitStatus worst = kDone;
    parallel_for(boards.size(), threads_, [&](unsigned, std::size_t i) {
      const puzzle::Result result = solvers_.at(boards[i].board.side).solve(boards[i].board);
      const std::scoped_lock lock(mutex);
      worst = std::max(worst, exit_status(result.status));
      solved += result.found() ? 1 : 0;
      moves += result.found() ? result.cost() : 0;
      lines[i] = output::puzzle_line(boards[i].id, result, output_.format(), output_.style());
      while (lines.contains(written)) output_.write(lines.extract(written++).mapped());
    });
    const std::string total =
        fmt::format("\nSolved {} of {} in {}.\n", solved, output::counted(boards.size(), "board"),
                    output::counted(moves, "move"));
    output_.finish(output_.format() == Format::text ? total : "");
    if (worst == kNoRoute && solved == 0 && !goal_ && boards.front().board.side == 4) {
      console_messages().note(
          "published boards, such as Korf's, often have the blank first: try --goal \"0 1 2 3 4 5 6 7 8 9 10 "
          "11 12 13 14 15\"");
    }
    return worst;
  }

  std::vector<std::string> tiles_;
  std::optional<std::string> goal_;
  std::string boards_;
  unsigned threads_ = 0;
  std::string heuristic_;
  RouteRequest search_;  // its options that are not about roads
  std::vector<std::string> inputs_;
  OutputOptions output_;
  std::map<int, puzzle::Solver> solvers_;  // by the board's side
};

const Registration kPuzzleCommand(std::make_unique<PuzzleCommand>());

}  // namespace

}  // namespace roadstar::cli
