find_package(benchmark REQUIRED)

add_executable(colormatrix_bench main.cpp report.cpp frames.cpp stages.cpp against_plain_loops.cpp plain_loops.cpp)
target_include_directories(colormatrix_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(colormatrix_bench PRIVATE picture benchmark::benchmark)
set_source_files_properties(plain_loops.cpp PROPERTIES COMPILE_OPTIONS "-O3;-ffast-math")

add_executable(fit_bench fit.cpp)
target_include_directories(fit_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(fit_bench PRIVATE picture)

# scripts/bench-wasm builds it. As a target, it is in clang-tidy's reach.
add_executable(wasm_bench EXCLUDE_FROM_ALL wasm.cpp)
target_include_directories(wasm_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(wasm_bench PRIVATE colormatrix::compiled)

# Peers are optional: a missing one only leaves its rows out.
function(add_peer name header library)
    string(TOUPPER ${name} upper)
    find_path(${upper}_INCLUDE_DIR ${header} PATH_SUFFIXES opencv4 pixman-1)
    find_library(${upper}_LIBRARY ${library})
    if(NOT ${upper}_INCLUDE_DIR OR NOT ${upper}_LIBRARY)
        message(STATUS "${name} was not found: the benchmark leaves its rows out")
        return()
    endif()
    target_sources(colormatrix_bench PRIVATE against_${name}.cpp)
    target_compile_definitions(colormatrix_bench PRIVATE HAVE_${upper})
    target_include_directories(colormatrix_bench SYSTEM PRIVATE ${${upper}_INCLUDE_DIR})
    target_link_libraries(colormatrix_bench PRIVATE ${${upper}_LIBRARY})
endfunction()

add_peer(libyuv libyuv/planar_functions.h yuv)
add_peer(pixman pixman.h pixman-1)
add_peer(sdl3 SDL3/SDL.h SDL3)
add_peer(opencv opencv2/core.hpp opencv_core)
