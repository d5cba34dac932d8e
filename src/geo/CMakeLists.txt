pkg_check_modules(GEOGRAPHICLIB REQUIRED geographiclib)
roadstar_layer(geo USES base LIBRARIES ${GEOGRAPHICLIB_LINK_LIBRARIES})
target_include_directories(roadstar_geo SYSTEM PRIVATE ${GEOGRAPHICLIB_INCLUDE_DIRS})
# It sets Boost.Geometry up in its own way.
set_source_files_properties(antimeridian.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
