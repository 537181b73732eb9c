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

# A unit costs seconds before it reaches our code, so a unity build has few. Highway's files include themselves, and stay apart.
set(units "heaps|rows" "core|text|render" "games" "value_games" "engine|rule_games|coach|outplay" "rules|solver"
          "proofs|formulas|codegen" "values|search|misere")
# These mostly run once a request.
set(light_units "engine|rule_games|coach|outplay")
if(OUTPLAY_SMALL_UNITS)
  string(REPLACE "|" ";" units "${units}")
endif()
set_target_properties(outplay PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(source ${sources})
  file(STRINGS ${source} dispatches REGEX "HWY_TARGET_INCLUDE")
  foreach(unit ${units})
    if(NOT dispatches AND source MATCHES "/(${unit})/[a-z_]+.cpp$")
      string(REPLACE "|" "_" group ${unit})
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
      set(united ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/outplay.dir/Unity/unity_${group}_cxx.cxx)
      if(EMSCRIPTEN AND NOT unit MATCHES "heaps|solver")
        # The page must load before it can be fast.
        set_source_files_properties(${united} PROPERTIES COMPILE_OPTIONS -Oz)
      elseif(unit IN_LIST light_units)
        set_source_files_properties(${united} PROPERTIES COMPILE_OPTIONS ${light_optimisation})
      elseif(NOT unit MATCHES "heaps")
        set_source_files_properties(${united} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
      endif()
    endif()
  endforeach()
endforeach()
