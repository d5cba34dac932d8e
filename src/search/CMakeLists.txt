roadstar_layer(search USES base)
