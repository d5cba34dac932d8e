roadstar_layer(output USES planner guidance puzzle)
