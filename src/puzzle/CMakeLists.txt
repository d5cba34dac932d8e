roadstar_layer(puzzle USES search)
