# A wheel holds the extension, the command line, and the shared libraries that they need beyond the
# system's C and C++ ones, with those libraries' licences.

install(TARGETS _core outplay_cli
        LIBRARY DESTINATION outplay RUNTIME DESTINATION outplay/bin)
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  set_target_properties(_core outplay_cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  return()
endif()

set_target_properties(_core PROPERTIES INSTALL_RPATH $ORIGIN/lib)
set_target_properties(outplay_cli PROPERTIES INSTALL_RPATH $ORIGIN/../lib)
# The older kind of search path also serves the libraries' own needs.
target_link_options(_core PRIVATE LINKER:--disable-new-dtags)
target_link_options(outplay_cli PRIVATE LINKER:--disable-new-dtags)

install(CODE "set(metadata [[${SKBUILD_METADATA_DIR}]])")
install(CODE [[
  file(GET_RUNTIME_DEPENDENCIES RESOLVED_DEPENDENCIES_VAR libraries
       MODULES "$<TARGET_FILE:_core>" EXECUTABLES "$<TARGET_FILE:outplay_cli>"
       PRE_EXCLUDE_REGEXES [=[^(ld-linux.*|lib(c|m|dl|rt|pthread|gcc_s|stdc\+\+))\.so]=])
  foreach(library ${libraries})
    # A wheel cannot hold links, so each file takes the name that the loader asks for.
    cmake_path(GET library FILENAME name)
    file(REAL_PATH ${library} file)
    file(INSTALL ${file} DESTINATION ${CMAKE_INSTALL_PREFIX}/outplay/lib RENAME ${name})
    cmake_path(GET file FILENAME file_name)
    execute_process(COMMAND dpkg-query --search */${file_name} OUTPUT_VARIABLE owner ERROR_QUIET)
    string(REGEX REPLACE ":.*" "" package "${owner}")
    if(EXISTS /usr/share/doc/${package}/copyright)
      file(REAL_PATH /usr/share/doc/${package}/copyright licence)
      file(INSTALL ${licence} DESTINATION ${metadata}/licenses/bundled RENAME ${name}.txt)
    else()
      message(WARNING "The wheel holds ${name}. Add its licence before you pass the wheel on.")
    endif()
  endforeach()
]])
