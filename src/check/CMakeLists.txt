roadstar_layer(check USES weights)
