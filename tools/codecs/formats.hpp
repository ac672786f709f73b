// What each format gives codecs.cpp. Pixels here are as the file has them, before any EXIF orientation.
#pragma once

#include "image.hpp"

namespace codecs {

Dimensions measure_png(std::string_view start);
Image decode_png(std::string&& file);
std::string encode_png(Image image);

Dimensions measure_jpeg(std::string_view start);
Image decode_jpeg(std::string&& file);
std::string encode_jpeg(Image image);

Dimensions measure_tga(std::string_view start);
Image decode_tga(std::string&& file);
std::string encode_tga(Image image);

Dimensions measure_bmp(std::string_view start);
Image decode_bmp(std::string&& file);
std::string encode_bmp(Image image);

Dimensions measure_gif(std::string_view start);
Image decode_gif(std::string&& file);
std::string encode_gif(Image image);

}  // namespace codecs
