add_subdirectory(codecs)

# What the playground shares: no files, threads or command line.
add_library(tool_core STATIC comparison.cpp dye_text.cpp fit_report.cpp forms.cpp recolor.cpp)
target_link_libraries(tool_core PUBLIC codecs colormatrix::compiled)
if(EMSCRIPTEN)
    add_subdirectory(../playground/engine playground)
    return()
endif()

find_path(CLI11_INCLUDE_DIR CLI/CLI.hpp REQUIRED) # its CMake package would bring the host's headers into a cross build
find_package(Threads REQUIRED)

add_executable(colormatrix_tool
    main.cpp
    batch.cpp
    files.cpp
    folder_walk.cpp
    image_file.cpp
    interruption.cpp
    matrix_text.cpp
    paths.cpp
    report.cpp
    safe_writing.cpp
    sheet.cpp
    state_names.cpp
    subject.cpp
    variant_list.cpp
    commands/apply.cpp
    commands/compose.cpp
    commands/dye.cpp
    commands/fit.cpp
    commands/show.cpp
    commands/states.cpp
    commands/variants.cpp)
if(WIN32)
    enable_language(RC)
    target_sources(colormatrix_tool PRIVATE system/windows.cpp system/windows.$<IF:$<BOOL:${MSVC}>,manifest,rc>)
    target_compile_definitions(colormatrix_tool PRIVATE NOMINMAX=1)
else()
    target_sources(colormatrix_tool PRIVATE system/posix.cpp)
endif()
set_target_properties(colormatrix_tool PROPERTIES OUTPUT_NAME colormatrix)
target_include_directories(colormatrix_tool PRIVATE ${PROJECT_SOURCE_DIR}/common)
target_include_directories(colormatrix_tool SYSTEM PRIVATE ${CLI11_INCLUDE_DIR})
target_link_libraries(colormatrix_tool PRIVATE tool_core Threads::Threads)
use_stb(colormatrix_tool PRIVATE)

# scripts/playground builds it. As a target here too, it is in clang-tidy's reach.
add_library(playground_engine OBJECT EXCLUDE_FROM_ALL ../playground/engine/engine.cpp ../playground/engine/plain_text.cpp)
target_link_libraries(playground_engine PRIVATE tool_core)
