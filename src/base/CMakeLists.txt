pkg_check_modules(BASE_LIBS REQUIRED libutf8proc libxxhash)
roadstar_layer(base LIBRARIES ${BASE_LIBS_LINK_LIBRARIES})
target_compile_features(roadstar_base PUBLIC cxx_std_20)
target_include_directories(roadstar_base PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>
                                                $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(roadstar_base PUBLIC Boost::headers fmt::fmt Threads::Threads)
# Without errno the compiler can inline sqrt, which the heuristic calls for every node.
target_compile_options(roadstar_base PUBLIC $<BUILD_INTERFACE:-fno-math-errno>)
