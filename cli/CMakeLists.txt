file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(outplay_cli ${sources})
target_link_libraries(outplay_cli PRIVATE outplay::outplay CLI11::CLI11 ${EDIT_LIBRARY})
set_target_properties(outplay_cli PROPERTIES OUTPUT_NAME outplay
                                             RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# CLI11 is slow to optimise, and runs once.
set_source_files_properties(arguments.cpp PROPERTIES COMPILE_OPTIONS -O1)
