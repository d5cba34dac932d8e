#pragma once

#include <string_view>

// Defines `symbol`, a function that gives the bytes of a file that is linked into the program.
// The source file must be named in the build's roadstar_embed, and `symbol` must be unique in the program.
#define ROADSTAR_EMBED(symbol, file)                                                             \
  asm(".pushsection .rodata\n.balign 64\nroadstar_" #symbol                                      \
      "_begin:\n"                                                                                \
      ".incbin \"" ROADSTAR_EMBED_FOLDER "/" file "\"\nroadstar_" #symbol "_end:\n.popsection"); \
  extern "C" const char roadstar_##symbol##_begin[];                                             \
  extern "C" const char roadstar_##symbol##_end[];                                               \
  inline std::string_view symbol() { return {roadstar_##symbol##_begin, roadstar_##symbol##_end}; }
