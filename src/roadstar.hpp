#pragma once

// The whole library: open an Atlas, give each thread a Router, and write the results out.

#include "output/reach_output.hpp"
#include "output/route_output.hpp"
#include "output/tour_output.hpp"
#include "planner/alternatives.hpp"
#include "planner/closures.hpp"
#include "planner/cost_matrix.hpp"
#include "planner/locate.hpp"
#include "planner/trip.hpp"
