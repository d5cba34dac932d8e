roadstar_layer(guidance USES map)
