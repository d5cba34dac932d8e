# The manual page and the completions come from the program's own definition of its commands.
foreach(entry "man;roadstar.1;${CMAKE_INSTALL_MANDIR}/man1"
              "bash;roadstar;${CMAKE_INSTALL_DATADIR}/bash-completion/completions"
              "fish;roadstar.fish;${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d")
  list(POP_FRONT entry kind name destination)
  add_custom_command(OUTPUT manual.${kind} COMMAND roadstar manual ${kind} > manual.${kind} DEPENDS roadstar)
  list(APPEND manuals manual.${kind})
  install(FILES ${PROJECT_BINARY_DIR}/manual.${kind} DESTINATION ${destination} RENAME ${name})
endforeach()
add_custom_target(roadstar_manuals ALL DEPENDS ${manuals})

# The installed library, for find_package(roadstar).
include(CMakePackageConfigHelpers)
set(config_destination ${CMAKE_INSTALL_LIBDIR}/cmake/roadstar)
list(TRANSFORM library_layers PREPEND roadstar_ OUTPUT_VARIABLE layer_targets)

install(TARGETS roadstar_library ${layer_targets} EXPORT roadstar ARCHIVE COMPONENT development
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/ TYPE INCLUDE COMPONENT development)
install(EXPORT roadstar FILE roadstar-targets.cmake NAMESPACE roadstar:: DESTINATION ${config_destination}
        COMPONENT development)
write_basic_package_version_file(roadstar-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/roadstar-config.cmake ${PROJECT_BINARY_DIR}/roadstar-config-version.cmake
        DESTINATION ${config_destination} COMPONENT development)
install(FILES README.md TYPE DOC)
install(FILES data/maps/SOURCES.md DESTINATION ${CMAKE_INSTALL_DOCDIR}/data/maps)
install(FILES data/countries/SOURCES.md DESTINATION ${CMAKE_INSTALL_DOCDIR}/data/countries)
install(FILES CHANGELOG.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

# The Debian packages roadstar and libroadstar-dev, from `cpack` in the build folder.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The roadstar maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_COMPONENTS_ALL runtime development)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_RUNTIME_PACKAGE_NAME roadstar)
set(CPACK_DEBIAN_RUNTIME_PACKAGE_SECTION science)
set(CPACK_DEBIAN_RUNTIME_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_NAME libroadstar-dev)
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_SECTION libdevel)
string(JOIN ", " CPACK_DEBIAN_DEVELOPMENT_PACKAGE_DEPENDS libboost-dev libbz2-dev libexpat1-dev libfmt-dev
       libgeographiclib-dev libutf8proc-dev libxxhash-dev nlohmann-json3-dev zlib1g-dev)
include(CPack)
