roadstar_test(puzzle roadstar_puzzle)
