# Completes an imported colormatrix::colormatrix, whether our own package or Conan's made it.
set_property(TARGET colormatrix::colormatrix APPEND PROPERTY INTERFACE_COMPILE_FEATURES cxx_std_17)

# It is built only if something links it.
if(NOT TARGET colormatrix::compiled AND CMAKE_CXX_COMPILER_LOADED)
    add_subdirectory(${CMAKE_CURRENT_LIST_DIR} ${CMAKE_BINARY_DIR}/colormatrix_compiled EXCLUDE_FROM_ALL)
endif()
