roadstar_layer(compiled USES weights LIBRARIES ${BASE_LIBS_LINK_LIBRARIES})
