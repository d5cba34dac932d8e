find_package(ZLIB REQUIRED)
roadstar_test(formats roadstar_formats ZLIB::ZLIB)
add_dependencies(test_formats roadstar)
target_compile_definitions(test_formats PRIVATE ROADSTAR_PROGRAM="$<TARGET_FILE:roadstar>"
                                                ROADSTAR_HAS_GDAL=$<TARGET_EXISTS:roadstar_gdal>)
