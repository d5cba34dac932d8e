roadstar_layer(hierarchy USES base)
