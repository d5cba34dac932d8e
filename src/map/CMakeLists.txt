roadstar_layer(map USES geo)
