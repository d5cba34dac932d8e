roadstar_test(search roadstar_search)
