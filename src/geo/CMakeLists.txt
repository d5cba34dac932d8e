pkg_check_modules(GEOGRAPHICLIB REQUIRED geographiclib)
roadstar_layer(geo USES base LIBRARIES ${GEOGRAPHICLIB_LINK_LIBRARIES})
target_include_directories(roadstar_geo SYSTEM PRIVATE ${GEOGRAPHICLIB_INCLUDE_DIRS})
# It sets Boost.Geometry up in its own way, so it must be compiled alone.
roadstar_cold(antimeridian.cpp)
