find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)

# Neither of these has a CMake package on Debian.
find_path(LODEPNG_INCLUDE_DIR lodepng.h REQUIRED)
find_library(LODEPNG_LIBRARY lodepng REQUIRED)
find_path(LIBDEFLATE_INCLUDE_DIR libdeflate.h REQUIRED)
find_library(LIBDEFLATE_LIBRARY NAMES deflate deflatestatic REQUIRED)

# All that reads a user's files, as a library for the tests and the fuzzers.
add_library(tool_files STATIC
    files.cpp
    paths.cpp
    variant_list.cpp
    formats/image.cpp
    formats/image_file.cpp
    formats/jpeg_metadata.cpp
    formats/png_chunks.cpp
    formats/png_decode.cpp
    formats/png_encode.cpp
    formats/stb_formats.cpp
    formats/stb_implementation.cpp
    formats/zlib.cpp)
target_include_directories(tool_files PUBLIC .)
target_include_directories(tool_files SYSTEM PUBLIC ${LODEPNG_INCLUDE_DIR} ${LIBDEFLATE_INCLUDE_DIR})
target_link_libraries(tool_files PUBLIC colormatrix::colormatrix ${LODEPNG_LIBRARY} ${LIBDEFLATE_LIBRARY} Threads::Threads)
use_stb(tool_files PUBLIC)

add_executable(colormatrix_tool
    main.cpp
    batch.cpp
    matrix_text.cpp
    recolor.cpp
    sheet.cpp
    commands/apply.cpp
    commands/dye.cpp
    commands/fit.cpp
    commands/show.cpp
    commands/variants.cpp)
set_target_properties(colormatrix_tool PROPERTIES OUTPUT_NAME colormatrix)
target_include_directories(colormatrix_tool PRIVATE ${PROJECT_SOURCE_DIR}/common)
target_link_libraries(colormatrix_tool PRIVATE tool_files CLI11::CLI11)
