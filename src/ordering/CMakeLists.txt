roadstar_layer(ordering USES base)
