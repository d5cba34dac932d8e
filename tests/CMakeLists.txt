find_package(doctest REQUIRED)
add_library(doctest_main STATIC support/doctest_main.cpp)
target_link_libraries(doctest_main PUBLIC doctest::doctest)
target_include_directories(doctest_main PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(doctest_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS
                                               ROADSTAR_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Makes the program test_<name> from the sources in the current folder.
function(roadstar_test name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(test_${name} ${sources})
  target_link_libraries(test_${name} PRIVATE doctest_main ${ARGN})
  # The library does the heavy work; optimising the assertions would only slow the build.
  target_compile_options(test_${name} PRIVATE -O0)
  add_test(NAME ${name} COMMAND test_${name})
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
list(FILTER suites EXCLUDE REGEX "/(consumer|fuzz)/CMakeLists.txt$")
foreach(suite ${suites})
  get_filename_component(folder ${suite} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
