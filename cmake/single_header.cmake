# Writes the whole library as one header:
#
#     cmake -D OUTPUT=colormatrix.hpp -P cmake/single_header.cmake
cmake_minimum_required(VERSION 3.21)
if(NOT OUTPUT)
    message(FATAL_ERROR "Say where to write: -D OUTPUT=colormatrix.hpp")
endif()

# Sets `expanded` to a file's text with the library's includes replaced by theirs. Headers appear once, at their first
# use. Kernel files appear once for each instruction set, as the preprocessor would have them.
function(expand file kernels)
    get_filename_component(file "${file}" ABSOLUTE)
    get_filename_component(folder "${file}" DIRECTORY)
    get_property(seen GLOBAL PROPERTY "seen ${file}")
    if(seen AND file MATCHES "\\.hpp$")
        set(expanded "" PARENT_SCOPE)
        return()
    endif()
    set_property(GLOBAL PROPERTY "seen ${file}" TRUE)

    file(READ "${file}" rest)
    string(REPLACE "#pragma once\n" "" rest "${rest}")
    string(REPLACE "#include COLORMATRIX_KERNELS" "#include \"${kernels}\"" rest "${rest}")
    set(text "")
    while(rest MATCHES "(#define COLORMATRIX_KERNELS \"([^\"]+)\"\n)?#include \"([^\"]+)\"\n")
        set(directive "${CMAKE_MATCH_0}")
        expand("${folder}/${CMAKE_MATCH_3}" "${CMAKE_MATCH_2}")
        string(FIND "${rest}" "${directive}" start)
        string(LENGTH "${directive}" length)
        math(EXPR end "${start} + ${length}")
        string(SUBSTRING "${rest}" 0 ${start} before)
        string(SUBSTRING "${rest}" ${end} -1 rest)
        string(APPEND text "${before}${expanded}")
    endwhile()
    set(expanded "${text}${rest}" PARENT_SCOPE)
endfunction()

file(READ "${CMAKE_CURRENT_LIST_DIR}/../LICENSE" license)
expand("${CMAKE_CURRENT_LIST_DIR}/../include/colormatrix/colormatrix.hpp" "")
file(WRITE "${OUTPUT}" "/*\n${license}*/\n#pragma once\n\n${expanded}")
