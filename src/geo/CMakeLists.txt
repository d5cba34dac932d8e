pkg_check_modules(GEOGRAPHICLIB REQUIRED geographiclib)
roadstar_layer(geo USES base LIBRARIES ${GEOGRAPHICLIB_LINK_LIBRARIES})
target_include_directories(roadstar_geo SYSTEM PRIVATE ${GEOGRAPHICLIB_INCLUDE_DIRS})
