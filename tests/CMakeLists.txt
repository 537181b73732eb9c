find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS unit/*.cpp)
add_executable(unit_tests ${sources})
target_link_libraries(unit_tests PRIVATE outplay::outplay GTest::gtest_main rapidcheck hwy::hwy)
target_compile_definitions(unit_tests PRIVATE TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_compile_options(unit_tests PRIVATE -Og)
# A test that hangs fails, and the others go on.
set(longest_test 600)
gtest_discover_tests(unit_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT ${longest_test})

# ThreadSanitizer cannot share a program with the others, so this holds only what has threads.
if(OUTPLAY_TSAN)
  set(library ${PROJECT_SOURCE_DIR}/src/outplay)
  file(GLOB threaded CONFIGURE_DEPENDS ${library}/core/*.cpp ${library}/theory/heaps/*.cpp
       ${library}/search/*.cpp ${library}/text/encoding.cpp)
  set_source_files_properties(${library}/theory/heaps/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  add_executable(thread_tests unit/threads_test.cpp ${threaded})
  target_compile_features(thread_tests PRIVATE cxx_std_20)
  target_include_directories(thread_tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_compile_definitions(thread_tests PRIVATE HWY_COMPILE_ONLY_STATIC)
  target_compile_options(thread_tests PRIVATE -fno-sanitize=all -fsanitize=thread -O1 -finline-functions)
  target_link_options(thread_tests PRIVATE -fno-sanitize=all -fsanitize=thread)
  target_link_libraries(thread_tests PRIVATE Boost::headers fmt::fmt hwy::hwy GTest::gtest_main)
  gtest_discover_tests(thread_tests TEST_PREFIX tsan. DISCOVERY_MODE PRE_TEST
                       PROPERTIES TIMEOUT ${longest_test})
endif()

if(OUTPLAY_FUZZ)
  file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*.cpp)
  foreach(source ${fuzzers})
    get_filename_component(name ${source} NAME_WE)
    add_executable(fuzz_${name} ${source})
    target_link_libraries(fuzz_${name} PRIVATE outplay::outplay)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    # What a fuzzer finds goes into the first folder; the rule files in the second are its seeds.
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/corpus_${name})
    # A run of rules or of a sum also solves them.
    set(runs $<IF:$<STREQUAL:${name},positions>,20000,4000>)
    add_test(NAME fuzz.${name}
             COMMAND fuzz_${name} -seed=1 -runs=${runs} -max_len=512
                     -dict=${CMAKE_CURRENT_SOURCE_DIR}/fuzz/${name}.dict
                     corpus_${name} ${PROJECT_SOURCE_DIR}/examples/problems)
    # The longest tests start first.
    set_tests_properties(fuzz.${name} PROPERTIES COST 60 TIMEOUT 1200)
  endforeach()
endif()

add_executable(vocabulary_code tools/vocabulary_code.cpp)
target_link_libraries(vocabulary_code PRIVATE outplay)
set_target_properties(vocabulary_code PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
