include(CMakeFindDependencyMacro)
find_dependency(Boost 1.81 CONFIG)
find_dependency(fmt 9)
find_dependency(hwy 1.0)
find_dependency(Threads)

include(${CMAKE_CURRENT_LIST_DIR}/outplay-targets.cmake)
