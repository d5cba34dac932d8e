roadstar_test(base roadstar_base)
