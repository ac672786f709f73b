include(${CMAKE_CURRENT_LIST_DIR}/colormatrix-targets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/compiled/import.cmake)
