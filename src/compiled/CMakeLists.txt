roadstar_layer(compiled USES map hierarchy LIBRARIES ${BASE_LIBS_LINK_LIBRARIES})
