# A project of its own that uses the library: installed, or with -DROADSTAR_GIT=URL through FetchContent.
cmake_minimum_required(VERSION 3.22)
project(example LANGUAGES CXX)

if(ROADSTAR_GIT)
  include(FetchContent)
  FetchContent_Declare(roadstar GIT_REPOSITORY ${ROADSTAR_GIT} GIT_TAG main)
  FetchContent_MakeAvailable(roadstar)
else()
  find_package(roadstar REQUIRED)
endif()

add_executable(example example.cpp)
target_link_libraries(example PRIVATE roadstar::roadstar)
