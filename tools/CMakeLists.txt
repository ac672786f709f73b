find_path(CLI11_INCLUDE_DIR CLI/CLI.hpp REQUIRED) # its CMake package would bring the host's headers into a cross build
find_package(Threads REQUIRED)

add_subdirectory(codecs)

add_executable(colormatrix_tool
    main.cpp
    batch.cpp
    files.cpp
    fit_report.cpp
    folder_walk.cpp
    image_file.cpp
    interruption.cpp
    matrix_text.cpp
    paths.cpp
    recolor.cpp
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
target_link_libraries(colormatrix_tool PRIVATE codecs colormatrix::compiled Threads::Threads)
use_stb(colormatrix_tool PRIVATE)
