set(CMAKE_CXX_STANDARD 20)
add_custom_target(benchmarks DEPENDS outplay_cli)
file(GLOB programs CONFIGURE_DEPENDS programs/*.cpp)
foreach(source ${programs})
  get_filename_component(name ${source} NAME_WE)
  add_executable(bench_${name} ${source})
  set_target_properties(bench_${name} PROPERTIES OUTPUT_NAME ${name})
  add_dependencies(benchmarks bench_${name})
endforeach()

# The empty program loads the same shared libraries as the command line.
target_link_libraries(bench_empty PRIVATE fmt::fmt hwy::hwy ${EDIT_LIBRARY})
target_link_options(bench_empty PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--no-as-needed>)

target_compile_options(bench_tables PRIVATE -O2)
target_compile_options(bench_editorials PRIVATE -O2)
target_link_libraries(bench_calls PRIVATE outplay::outplay)
