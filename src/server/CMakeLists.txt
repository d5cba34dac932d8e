roadstar_layer(server USES output LIBRARIES Boost::boost Threads::Threads)
target_compile_definitions(roadstar_server PRIVATE BOOST_BEAST_USE_STD_STRING_VIEW)
