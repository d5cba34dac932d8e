#include "puzzle/board.hpp"

#include <algorithm>
#include <charconv>

#include "base/error.hpp"
#include "base/text.hpp"

namespace roadstar::puzzle {
namespace {

std::vector<std::string_view> words_of(std::string_view text) {
  constexpr std::string_view kSeparators = " \t\r\n,/";
  std::vector<std::string_view> words;
  for (auto from = text.find_first_not_of(kSeparators); from != std::string_view::npos;) {
    const auto to = text.find_first_of(kSeparators, from);
    words.push_back(text.substr(from, to - from));
    from = text.find_first_not_of(kSeparators, to);
  }
  return words;
}

// Tiles of one digit need no separators: "283/164/705".
std::vector<std::string_view> tile_names(std::string_view text) {
  const auto words = words_of(text);
  std::vector<std::string_view> characters;
  for (const auto word : words) {
    for (std::size_t i = 0; i < word.size(); ++i) characters.push_back(word.substr(i, 1));
  }
  return characters.size() == 9 && words.size() <= 3 ? characters : words;
}

int tile_named(std::string_view name, std::string_view board, int squares) {
  if (name == "_") return 0;
  int tile = -1;
  const auto [end, error] = std::from_chars(name.data(), name.data() + name.size(), tile);
  if (end != name.data() + name.size() || tile < 0 || tile >= squares) {
    fail("the board {} has the tile {}; tiles run from 1 to {}, with 0 or _ for the blank", quote(board),
         quote(name), squares - 1);
  }
  return tile;
}

// The pairs of tiles that stand in the opposite order to the goal's, reading row by row.
int inversions(const Board& board, const Board& goal) {
  int count = 0;
  for (int later = 0; later < board.squares(); ++later) {
    for (int earlier = 0; earlier < later; ++earlier) {
      if (board[earlier] == 0 || board[later] == 0) continue;
      count += square_of(goal.tiles, board[earlier]) > square_of(goal.tiles, board[later]) ? 1 : 0;
    }
  }
  return count;
}

}  // namespace

Board parse_board(std::string_view text) {
  const auto names = tile_names(text);
  if (names.size() != 9 && names.size() != 16) {
    fail("the board {} has {} squares; give 9 or 16, such as \"2 8 3 1 6 4 7 0 5\"", quote(text),
         names.size());
  }
  Board board{names.size() == 9 ? 3 : 4};
  unsigned seen = 0;
  for (int square = 0; square < board.squares(); ++square) {
    const int tile = tile_named(names[square], text, board.squares());
    if ((seen >> tile & 1) != 0) {
      fail("the board {} has {} twice; each of 0 to {} must appear once", quote(text), quote(names[square]),
           board.squares() - 1);
    }
    seen |= 1U << tile;
    board.tiles |= static_cast<Tiles>(tile) << (4 * square);
  }
  return board;
}

Board parse_goal(std::optional<std::string_view> text, int side) {
  if (!text) return side == 3 ? Board{3, 0x0'8765'4321} : Board{4, 0x0fed'cba9'8765'4321};
  const Board goal = parse_board(lowercase(trim(*text)) == "clockwise" ? "1 2 3 8 0 4 7 6 5" : *text);
  if (goal.side != side) {
    fail("the goal {} is {}x{} and the board {}x{}; they must have the same size", quote(*text), goal.side,
         goal.side, side, side);
  }
  return goal;
}

std::string to_string(const Board& board) {
  std::string text;
  for (int square = 0; square < board.squares(); ++square) {
    if (square > 0) text += square % board.side == 0 ? '/' : ' ';
    text += std::to_string(board[square]);
  }
  return text;
}

std::optional<std::string> why_unsolvable(const Board& start, const Board& goal) {
  const int count = inversions(start, goal);
  // On a board of even width, a move between rows passes an odd number of tiles.
  const int rows = start.side % 2 == 0 ? std::abs(start.blank() / start.side - goal.blank() / goal.side) : 0;
  if ((count + rows) % 2 == 0) return std::nullopt;
  const std::string sum =
      start.side % 2 == 0 ? fmt::format(" plus the rows between its blank and the goal's ({})", rows) : "";
  return fmt::format(
      "the board is unsolvable: its number of inversions against the goal ({}){} is odd, and no move "
      "changes that parity",
      count, sum);
}

std::vector<Move> moves_along(const std::vector<Board>& boards) {
  std::vector<Move> moves;
  for (std::size_t i = 1; i < boards.size(); ++i) {
    const int shift = boards[i].blank() - boards[i - 1].blank();
    const std::string_view direction = shift == -1  ? "left"
                                       : shift == 1 ? "right"
                                       : shift < 0  ? "up"
                                                    : "down";
    moves.push_back({boards[i - 1][boards[i].blank()], direction});
  }
  return moves;
}

}  // namespace roadstar::puzzle
