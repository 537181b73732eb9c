find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 3 CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS binding/*.cpp)
# Checkpoints are the command line's own files.
set(cli ${PROJECT_SOURCE_DIR}/cli)
pybind11_add_module(_core NO_EXTRAS ${sources} ${cli}/checkpoint_file.cpp ${cli}/streams.cpp)
target_include_directories(_core PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(_core PRIVATE outplay::outplay)

if(SKBUILD)
  include(${PROJECT_SOURCE_DIR}/cmake/wheel.cmake)
endif()
