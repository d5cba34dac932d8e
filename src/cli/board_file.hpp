#pragma once

#include <string>
#include <vector>

#include "puzzle/board.hpp"

namespace roadstar::cli {

struct ListedBoard {
  std::string id;  // the file's own, or else its position from 1
  puzzle::Board board;
};

// A board per line, or CSV with a column `tiles` or `board`. Skips blank lines and those that start with #.
std::vector<ListedBoard> read_boards(const std::string& path);

}  // namespace roadstar::cli
