roadstar_test(cli)
add_dependencies(test_cli roadstar)
target_compile_definitions(test_cli PRIVATE ROADSTAR_PROGRAM="$<TARGET_FILE:roadstar>"
                                            ROADSTAR_HAS_GDAL=$<TARGET_EXISTS:roadstar_gdal>)
