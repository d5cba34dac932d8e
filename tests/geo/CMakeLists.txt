roadstar_test(geo roadstar_geo)
# Boost would judge polygons on a grid of its own, which is metres wide when they lie either side of longitude 180.
target_compile_definitions(test_geo PRIVATE BOOST_GEOMETRY_NO_ROBUSTNESS)
