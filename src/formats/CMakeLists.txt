find_package(EXPAT REQUIRED)
find_package(Iconv REQUIRED)
find_package(ZLIB REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
roadstar_layer(formats USES map LIBRARIES EXPAT::EXPAT Iconv::Iconv ZLIB::ZLIB ${CMAKE_DL_LIBS}
                                          $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
                                          ${GEOGRAPHICLIB_LINK_LIBRARIES})
target_include_directories(roadstar_formats SYSTEM PRIVATE ${GEOGRAPHICLIB_INCLUDE_DIRS})
