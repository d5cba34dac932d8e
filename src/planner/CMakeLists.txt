roadstar_layer(planner USES compiled ordering LIBRARIES roadstar_formats roadstar_osm)

# On its own, so that the compiler spends its inlining on the hot loop.
set_source_files_properties(engines/inlined_search.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                                                                  COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
roadstar_cold(requests/options.cpp)

# The built-in maps are compiled during the build and linked in, so that they open at once.
add_executable(compile_builtin_map maps/compile_builtin_main.cpp)
target_link_libraries(compile_builtin_map PRIVATE roadstar_compiled roadstar_formats)
roadstar_warnings(compile_builtin_map)
foreach(file world.json.gz romania.json ivanovo.json)
  get_filename_component(name ${file} NAME_WE)
  set(source ${PROJECT_SOURCE_DIR}/data/maps/${file})
  set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.roadstar)
  add_custom_command(OUTPUT ${compiled} COMMAND compile_builtin_map ${source} ${compiled}
                     DEPENDS compile_builtin_map ${source} VERBATIM)
  list(APPEND builtin_maps ${compiled})
endforeach()
target_sources(roadstar_planner PRIVATE ${builtin_maps})
roadstar_embed(maps/atlas.cpp ${CMAKE_CURRENT_BINARY_DIR} ${builtin_maps})
