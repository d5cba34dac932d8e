find_package(Iconv REQUIRED)
find_package(EXPAT REQUIRED)
find_package(ZLIB REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
roadstar_layer(formats USES map LIBRARIES EXPAT::EXPAT Iconv::Iconv ZLIB::ZLIB ${CMAKE_DL_LIBS}
                                          $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
                                          ${GEOGRAPHICLIB_LINK_LIBRARIES})
target_include_directories(roadstar_formats SYSTEM PRIVATE ${GEOGRAPHICLIB_INCLUDE_DIRS})

# GDAL lives in a module that is loaded on first need: from the program's own folder, or from where it is
# installed.
set(ROADSTAR_MODULE_DESTINATION ${CMAKE_INSTALL_LIBDIR}/roadstar CACHE STRING "Where the GDAL module is installed")
file(RELATIVE_PATH module_from_program /${CMAKE_INSTALL_BINDIR} /${ROADSTAR_MODULE_DESTINATION})
set_property(SOURCE gis/gdal.cpp PROPERTY COMPILE_DEFINITIONS
             ROADSTAR_MODULE_FROM_PROGRAM="${module_from_program}"
             ROADSTAR_MODULE_INSTALLED="${CMAKE_INSTALL_PREFIX}/${ROADSTAR_MODULE_DESTINATION}")
option(ROADSTAR_GDAL "Read Shapefiles, GeoPackages and any projection, if GDAL is found" ON)
if(ROADSTAR_GDAL)
  pkg_check_modules(GDAL gdal>=3.4)
endif()
if(ROADSTAR_GDAL AND GDAL_FOUND)
  add_library(roadstar_gdal MODULE gis/gdal_plugin.cpp)
  target_include_directories(roadstar_gdal PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include)
  target_include_directories(roadstar_gdal SYSTEM PRIVATE ${GDAL_INCLUDE_DIRS})
  target_link_libraries(roadstar_gdal PRIVATE ${GDAL_LINK_LIBRARIES})
  set_target_properties(roadstar_gdal PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  roadstar_warnings(roadstar_gdal)
  add_dependencies(roadstar_formats roadstar_gdal)
  install(TARGETS roadstar_gdal LIBRARY DESTINATION ${ROADSTAR_MODULE_DESTINATION})
endif()
