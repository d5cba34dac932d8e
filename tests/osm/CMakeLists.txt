add_library(drawn_streets STATIC support/drawn_streets.cpp)
target_link_libraries(drawn_streets PUBLIC doctest_main roadstar_planner)
target_compile_options(drawn_streets PRIVATE -O0)

find_package(BZip2 REQUIRED)
find_package(ZLIB REQUIRED)
roadstar_test(osm drawn_streets roadstar_guidance roadstar_osm BZip2::BZip2 ZLIB::ZLIB)

# Real extracts, checked by code that shares nothing with the importer.
add_test(NAME osm_extracts COMMAND python3 -B -m benchmark.osm.run $<TARGET_FILE:roadstar> --only agreement legality addresses
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/tools)
set_tests_properties(osm_extracts PROPERTIES SKIP_RETURN_CODE 77)
