add_library(drawn_streets STATIC support/drawn_streets.cpp)
target_link_libraries(drawn_streets PUBLIC doctest_main roadstar_planner)
target_compile_options(drawn_streets PRIVATE -O0)

find_package(BZip2 REQUIRED)
find_package(ZLIB REQUIRED)
roadstar_test(osm drawn_streets roadstar_guidance roadstar_osm BZip2::BZip2 ZLIB::ZLIB)

# Real extracts, checked by code that shares nothing with the importer.
foreach(check agreement legality addresses)
  add_test(NAME osm_${check} COMMAND python3 -B -m benchmark.osm.run $<TARGET_FILE:roadstar> --only ${check}
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/tools)
  set_tests_properties(osm_${check} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()
