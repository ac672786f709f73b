include(${CMAKE_CURRENT_LIST_DIR}/colormatrix-targets.cmake)

# It is built only if something links it.
if(NOT TARGET colormatrix::compiled AND CMAKE_CXX_COMPILER_LOADED)
    add_subdirectory(${CMAKE_CURRENT_LIST_DIR}/compiled ${CMAKE_BINARY_DIR}/colormatrix_compiled EXCLUDE_FROM_ALL)
endif()
