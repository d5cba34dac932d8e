find_package(nlohmann_json REQUIRED)
roadstar_test(output roadstar_output nlohmann_json::nlohmann_json)
