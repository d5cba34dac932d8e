find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
pybind11_add_module(roadstar_python MODULE NO_EXTRAS ${sources})
target_link_libraries(roadstar_python PRIVATE roadstar_output roadstar_planner roadstar_formats)
target_compile_definitions(roadstar_python PRIVATE ROADSTAR_VERSION="${PROJECT_VERSION}")
# Declaring the bindings is no hot path, and is slow to optimise.
set_source_files_properties(module.cpp PROPERTIES COMPILE_OPTIONS -O1)
roadstar_warnings(roadstar_python)

# The build folder holds an importable package: the extension, and links to the rest.
set(package ${PROJECT_BINARY_DIR}/python/roadstar)
set_target_properties(roadstar_python PROPERTIES OUTPUT_NAME _native LIBRARY_OUTPUT_DIRECTORY ${package})
file(GLOB parts CONFIGURE_DEPENDS roadstar/*.py roadstar/*.pyi roadstar/py.typed)
if(TARGET roadstar_gdal)
  list(APPEND parts ${PROJECT_BINARY_DIR}/roadstar_gdal${CMAKE_SHARED_MODULE_SUFFIX})
endif()
file(MAKE_DIRECTORY ${package})
foreach(part ${parts})
  get_filename_component(name ${part} NAME)
  file(CREATE_LINK ${part} ${package}/${name} SYMBOLIC)
endforeach()

if(SKBUILD)
  install(TARGETS roadstar_python LIBRARY DESTINATION roadstar)
endif()
