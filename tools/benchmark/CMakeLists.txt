# The peer gets the fastest build that we found for it.
add_library(boost_peer STATIC search/boost_peer.cpp)
target_link_libraries(boost_peer PRIVATE Boost::headers)
target_compile_options(boost_peer PRIVATE -O3 -march=native -fno-math-errno)
set_target_properties(boost_peer PROPERTIES CXX_STANDARD 17 POSITION_INDEPENDENT_CODE OFF)

add_executable(benchmark_search search/main.cpp)
target_link_libraries(benchmark_search PRIVATE boost_peer roadstar_planner)
roadstar_warnings(benchmark_search)
