roadstar_layer(output USES planner check guidance puzzle)
