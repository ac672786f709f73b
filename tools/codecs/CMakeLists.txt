# Image files as bytes. Nothing here knows of paths, threads or the command line.
find_package(GIF REQUIRED)
find_package(JPEG REQUIRED)

# Neither of these has a CMake package on Debian.
find_path(LODEPNG_INCLUDE_DIR lodepng.h REQUIRED)
find_library(LODEPNG_LIBRARY lodepng REQUIRED)
find_path(LIBDEFLATE_INCLUDE_DIR libdeflate.h REQUIRED)
find_library(LIBDEFLATE_LIBRARY NAMES deflate deflatestatic REQUIRED)

add_library(codecs STATIC
    bmp.cpp
    codecs.cpp
    color_profile.cpp
    dmi.cpp
    dmi_sheet.cpp
    exif.cpp
    gif_decode.cpp
    gif_encode.cpp
    image.cpp
    jpeg.cpp
    jpeg_markers.cpp
    orientation.cpp
    palette.cpp
    png_chunks.cpp
    png_decode.cpp
    png_encode.cpp
    png_metadata.cpp
    png_rows.cpp
    tga.cpp
    tga_footer.cpp
    zlib.cpp)
target_include_directories(codecs INTERFACE ..)
target_include_directories(codecs SYSTEM PUBLIC ${LODEPNG_INCLUDE_DIR} ${LIBDEFLATE_INCLUDE_DIR})
target_link_libraries(codecs PUBLIC colormatrix::colormatrix GIF::GIF JPEG::JPEG ${LODEPNG_LIBRARY} ${LIBDEFLATE_LIBRARY})
# At -O2, GCC leaves the loops over pixels scalar.
target_compile_options(codecs PRIVATE $<$<CXX_COMPILER_ID:GNU>:-ftree-vectorize -fvect-cost-model=dynamic>)
