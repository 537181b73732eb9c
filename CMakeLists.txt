cmake_minimum_required(VERSION 3.25)
project(outplay VERSION 0.1.0 DESCRIPTION "An exact solver for two-player games" LANGUAGES CXX)

option(OUTPLAY_CLI "Build the command line" ${PROJECT_IS_TOP_LEVEL})
option(OUTPLAY_TESTS "Build the tests and examples" OFF)
option(OUTPLAY_BENCH "Build the benchmark's baselines" OFF)
option(OUTPLAY_FUZZ "Build the fuzz targets (needs Clang and OUTPLAY_TESTS)" OFF)
option(OUTPLAY_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# Designated initialisers leave fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                    $<$<BOOL:${OUTPLAY_WERROR}>:-Werror>)
# GCC 12 sees overlapping copies in std::string that are not there (GCC bug 105329).
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)

add_subdirectory(src)
if(OUTPLAY_FUZZ)
  target_compile_options(outplay PRIVATE -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)
endif()
if(OUTPLAY_CLI)
  add_subdirectory(cli)
endif()
if(OUTPLAY_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(examples)
endif()
if(OUTPLAY_BENCH)
  add_subdirectory(bench)
endif()
