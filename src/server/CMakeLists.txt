find_package(ZLIB REQUIRED)
find_path(LEAFLET_DIR leaflet.min.js PATH_SUFFIXES share/javascript/leaflet REQUIRED
          DOC "The folder with leaflet.min.js and leaflet.css; on Debian, from libjs-leaflet")
roadstar_layer(server USES output LIBRARIES Boost::boost Threads::Threads ZLIB::ZLIB)
target_compile_definitions(roadstar_server PRIVATE BOOST_BEAST_USE_STD_STRING_VIEW)

# The page's files and Leaflet's meet in one folder, from which they go into the program.
file(GLOB own_files CONFIGURE_DEPENDS page/*)
set(folder ${CMAKE_CURRENT_BINARY_DIR}/page)
foreach(file ${own_files} ${LEAFLET_DIR}/leaflet.min.js ${LEAFLET_DIR}/leaflet.css)
  cmake_path(GET file FILENAME name)
  configure_file(${file} ${folder}/${name} COPYONLY)
  list(APPEND copies ${folder}/${name})
endforeach()
roadstar_embed(page_files.cpp ${folder} ${copies})
