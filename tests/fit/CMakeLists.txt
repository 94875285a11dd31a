foreach(suite IN ITEMS accuracy agreement fit_command fitting formula)
  target_link_libraries(${suite}_test PRIVATE fitting)
endforeach()
add_dependencies(fit_command_test regress-fit)
