# Settings and helpers for the project's own programs. None of this reaches users of the library.

set(CMAKE_CXX_STANDARD 17 CACHE STRING "The C++ standard of the project's own programs")
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

option(COLORMATRIX_WERROR "Treat warnings as errors" OFF)
if(MSVC)
    add_compile_options(/W4 /utf-8 /bigobj $<$<BOOL:${COLORMATRIX_WERROR}>:/WX>)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast -Wcast-qual
                        -Wdouble-promotion -Wundef $<$<BOOL:${COLORMATRIX_WERROR}>:-Werror>)
endif()

# Debian and vcpkg ship stb's headers with no CMake package. Cross builds may use the host's, as they are plain source.
function(use_stb target scope)
    find_path(STB_INCLUDE_DIR stb_image.h PATHS /usr/include PATH_SUFFIXES stb REQUIRED CMAKE_FIND_ROOT_PATH_BOTH)
    target_include_directories(${target} SYSTEM ${scope} ${STB_INCLUDE_DIR})
endfunction()

if(COLORMATRIX_EXAMPLES OR COLORMATRIX_TESTS OR COLORMATRIX_BENCH)
    add_library(picture STATIC common/stb.cpp)
    target_include_directories(picture PUBLIC common)
    target_compile_definitions(picture PUBLIC ASSETS_DIR="${PROJECT_SOURCE_DIR}/examples/assets")
    target_link_libraries(picture PUBLIC colormatrix::compiled)
    use_stb(picture PUBLIC)
endif()
