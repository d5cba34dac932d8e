roadstar_layer(weights USES hierarchy search)
