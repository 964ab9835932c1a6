# find_package(kernpick) gives the target kernpick::kernpick.
if(NOT TARGET kernpick::kernpick)
  get_filename_component(_kernpick_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  add_library(kernpick::kernpick SHARED IMPORTED)
  set_target_properties(kernpick::kernpick PROPERTIES
    IMPORTED_LOCATION "${_kernpick_prefix}/lib/libkernpick.so"
    IMPORTED_SONAME libkernpick.so
    INTERFACE_INCLUDE_DIRECTORIES "${_kernpick_prefix}/include")
  unset(_kernpick_prefix)
endif()
