find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS unit/*.cpp)
add_executable(unit_tests ${sources})
target_link_libraries(unit_tests PRIVATE outplay::outplay GTest::gtest_main rapidcheck hwy::hwy)
target_compile_definitions(unit_tests PRIVATE TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_compile_options(unit_tests PRIVATE -O1)
gtest_discover_tests(unit_tests DISCOVERY_MODE PRE_TEST)

if(OUTPLAY_FUZZ)
  file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*.cpp)
  foreach(source ${fuzzers})
    get_filename_component(name ${source} NAME_WE)
    add_executable(fuzz_${name} ${source})
    target_link_libraries(fuzz_${name} PRIVATE outplay::outplay)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    # What a fuzzer finds goes into the first folder; the rule files in the second are its seeds.
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/corpus_${name})
    # A run of rules compiles and searches them.
    set(runs $<IF:$<STREQUAL:${name},rules>,4000,20000>)
    add_test(NAME fuzz.${name}
             COMMAND fuzz_${name} -seed=1 -runs=${runs} -max_len=512
                     -dict=${CMAKE_CURRENT_SOURCE_DIR}/fuzz/${name}.dict
                     corpus_${name} ${PROJECT_SOURCE_DIR}/examples/problems)
    # The longest tests start first.
    set_tests_properties(fuzz.${name} PROPERTIES COST 60)
  endforeach()
endif()
