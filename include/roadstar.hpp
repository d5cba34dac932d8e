#pragma once

// The whole library: open an Atlas, give each thread a Router, and write the results out.

#include "roadstar/router.hpp"
#include "roadstar/write.hpp"
