roadstar_test(map roadstar_map)
