# CPack runs this on the staged files. Debian compresses man pages, and its zsh has its own folder.

set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
if(CPACK_GENERATOR STREQUAL DEB)
  execute_process(COMMAND gzip -9n ${share}/man/man1/outplay.1 COMMAND_ERROR_IS_FATAL ANY)
  file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
endif()
