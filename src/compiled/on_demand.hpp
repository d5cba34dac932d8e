#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "compiled/map_file.hpp"

namespace roadstar::compiled {

// The file's first `size` bytes, of which each block is read and compared with its checksum when it is first
// touched. That happens in a handler of SIGSEGV, which cannot throw: a bad block ends the process with a
// message and status 2. A system call fails on bytes that have not been touched.
// Nothing if another file is being read this way.
std::optional<Array<char>> read_on_demand(std::shared_ptr<const MapFile> file, std::size_t size,
                                          std::vector<std::uint64_t> checksums);

}  // namespace roadstar::compiled
