add_executable(fuzz fuzz.cpp)
target_link_libraries(fuzz PRIVATE roadstar_server roadstar_formats ${BASE_LIBS_LINK_LIBRARIES})
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
roadstar_warnings(fuzz)
