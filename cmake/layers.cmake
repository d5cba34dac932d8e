function(roadstar_warnings target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers
                                           $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>
                                           $<$<BOOL:${ROADSTAR_WERROR}>:-Werror>)
endfunction()

# Makes the library roadstar_<name> from the sources in the current folder.
# USES names the layers below it; LIBRARIES the outside libraries that only its sources need.
function(roadstar_layer name)
  cmake_parse_arguments(arg "" "" "USES;LIBRARIES" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "_(main|plugin)\\.cpp$")
  list(TRANSFORM arg_USES PREPEND roadstar_)
  add_library(roadstar_${name} STATIC ${sources})
  target_link_libraries(roadstar_${name} PUBLIC ${arg_USES} PRIVATE ${arg_LIBRARIES})
  roadstar_warnings(roadstar_${name})
  # Only the searches and the street import gain from the last level, which takes a fifth longer to build.
  if(NOT name MATCHES "geo|search|ordering|hierarchy|weights|osm|puzzle")
    target_compile_options(roadstar_${name} PRIVATE $<$<CONFIG:Release>:-O2>)
  endif()
endfunction()

# For sources that are slow to optimise and are no hot path.
function(roadstar_cold)
  set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1> SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# Lets `source` take files from `folder` into the program with base/embed.hpp.
function(roadstar_embed source folder)
  set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS "${ARGN}"
                              COMPILE_DEFINITIONS ROADSTAR_EMBED_FOLDER="${folder}")
endfunction()
