find_package(nlohmann_json REQUIRED)
roadstar_test(server roadstar_server nlohmann_json::nlohmann_json)
