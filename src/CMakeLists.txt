file(GLOB_RECURSE sources CONFIGURE_DEPENDS outplay/*.cpp)
add_library(outplay STATIC ${sources})
add_library(outplay::outplay ALIAS outplay)
target_compile_features(outplay PUBLIC cxx_std_20)
target_compile_definitions(outplay PRIVATE OUTPLAY_VERSION="${PROJECT_VERSION}")
target_link_libraries(outplay PUBLIC Boost::headers fmt::fmt PRIVATE hwy::hwy Threads::Threads)
# Its headers, and not its target, which the installed library's users would have to find too.
target_include_directories(outplay SYSTEM PRIVATE ${utfcpp_headers})
# One build of it serves programs and shared objects alike.
if(NOT EMSCRIPTEN)
  set_target_properties(outplay PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
endif()

# The public headers, and those that they include.
file(GLOB headers CONFIGURE_DEPENDS outplay/outplay.hpp outplay/core/*.hpp outplay/search/*.hpp)
list(FILTER headers EXCLUDE REGEX "(shared_table|team|outcome_search|nim_search|residue).hpp")
target_sources(outplay PUBLIC FILE_SET HEADERS FILES ${headers})

# A unit costs seconds before it reaches our code, so a unity build has few. Highway's files include
# themselves, and stay apart. `unit(NAME LEVEL FOLDER...)` compiles those folders at that level.
set_target_properties(outplay PROPERTIES UNITY_BUILD_MODE GROUP)
function(unit name level)
  if(EMSCRIPTEN AND NOT name MATCHES "heaps|machine")
    # The page must load before it can be fast.
    set(level -Oz)
  endif()
  foreach(folder ${ARGN})
    if(OUTPLAY_SMALL_UNITS)
      string(MAKE_C_IDENTIFIER ${folder} name)
    endif()
    file(GLOB own outplay/${folder}/*.cpp)
    foreach(source ${own})
      file(STRINGS ${source} dispatches REGEX "HWY_TARGET_INCLUDE")
      if(NOT dispatches)
        get_filename_component(source ${source} ABSOLUTE)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${name})
      endif()
    endforeach()
    set_source_files_properties(
      ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/outplay.dir/Unity/unity_${name}_cxx.cxx
      PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:${level}>)
  endforeach()
endfunction()

# The page's first engine is linked without the units `boards` and `code`.
unit(boards -O2 games/boards games/class games/sums)
unit(heaps -O3 theory/heaps theory/rows)
unit(machine -O2 language/front/builtins language/kernels language/kernels/native language/run)
unit(searches -O2 search theory/misere theory/values formulas/guess language/logic
     games/rule_file/minimax)
unit(text -O2 core text theory/boards games/cards games/numbers)
# What runs once for each position, and once for each command.
unit(engine -O1 engine engine/boards engine/cases engine/heaps games games/rule_file render)
unit(commands -Og . check coach formulas formulas/prove language/front)
unit(code -Og games/statements language/emit solutions solutions/shape)
