# `cmake --install` gives both components. The Debian package holds the one named `program`.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/outplay)
install(TARGETS outplay EXPORT outplay-targets
        ARCHIVE COMPONENT library FILE_SET HEADERS COMPONENT library)
install(EXPORT outplay-targets NAMESPACE outplay:: DESTINATION ${config_folder} COMPONENT library)
# A later release keeps every earlier program working.
write_basic_package_version_file(outplay-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/outplay-config.cmake ${PROJECT_BINARY_DIR}/outplay-config-version.cmake
        DESTINATION ${config_folder} COMPONENT library)

if(NOT OUTPLAY_CLI)
  return()
endif()

install(TARGETS outplay_cli COMPONENT program)
install(FILES LICENSE TYPE DOC RENAME copyright COMPONENT program)
install(FILES README.md TYPE DOC COMPONENT program)
install(DIRECTORY docs examples TYPE DOC COMPONENT program PATTERN CMakeLists.txt EXCLUDE)

# Installs what `outplay --generate KIND` writes.
function(install_generated kind folder name)
  set(file ${PROJECT_BINARY_DIR}/generated/${name})
  add_custom_command(OUTPUT ${file} COMMAND outplay_cli --generate ${kind} > ${file}
                     DEPENDS outplay_cli VERBATIM)
  add_custom_target(outplay_${kind} ALL DEPENDS ${file})
  install(FILES ${file} DESTINATION ${folder} COMPONENT program)
endfunction()

if(NOT CMAKE_CROSSCOMPILING)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/generated)
  install_generated(man ${CMAKE_INSTALL_MANDIR}/man1 outplay.1)
  install_generated(bash ${CMAKE_INSTALL_DATADIR}/bash-completion/completions outplay)
  install_generated(zsh ${CMAKE_INSTALL_DATADIR}/zsh/site-functions _outplay)
  install_generated(fish ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d outplay.fish)
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};outplay;program;/")
  set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/debian_layout.cmake)
  set(CPACK_PACKAGE_CONTACT "The outplay project" CACHE STRING "The package's maintainer")
  set(CPACK_PACKAGE_DESCRIPTION
      "Name a game and a position, and outplay says who wins with perfect play,\nby how much, with which move, and why.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION math)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_VERBATIM_VARIABLES ON)
  include(CPack)
endif()
