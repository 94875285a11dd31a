# Run while installing: brings the shipped pages in the folder `build` up to date, and with them
# the programs and the library.
set(as_owner "")
if(DEFINED ENV{SUDO_UID}) # Files that root made there would break the owner's next build.
  execute_process(COMMAND ls -ldn "${build}/" OUTPUT_VARIABLE listing COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX REPLACE "^[^ ]+ +[0-9]+ +([0-9]+) .*" "\\1" owner "${listing}")
  set(as_owner sudo -u "#${owner}" --)
endif()
execute_process(COMMAND ${as_owner} "${CMAKE_COMMAND}" --build "${build}" --target shipped-book
                COMMAND_ERROR_IS_FATAL ANY)
