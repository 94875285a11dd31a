# Run while installing: brings the shipped pages in the folder `build` up to date, and with them
# the programs and the library.
set(as_owner "")
if(DEFINED ENV{SUDO_UID}) # Files that root made there would break the owner's next build.
  execute_process(COMMAND stat --format=%U "${build}" OUTPUT_VARIABLE owner
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(as_owner sudo --user "${owner}" --)
endif()
execute_process(COMMAND ${as_owner} "${CMAKE_COMMAND}" --build "${build}" --target shipped-book
                COMMAND_ERROR_IS_FATAL ANY)
