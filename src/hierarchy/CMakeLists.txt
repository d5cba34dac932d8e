roadstar_layer(hierarchy USES map)
