// What a programmer would write without the library, on RGBA8. Only plain_loops.cpp is built with -O3 -march=native.
#pragma once

#include <cstdint>

namespace bench::plain {

enum class Model { keystone, shaded, color };

/// `colors` holds red, green and blue for each of one to four regions.
void dye(Model model, const float* colors, int regions, const std::uint8_t* texture, const std::uint8_t* mask,
         std::uint8_t* out, int count);

/// Six matrices of 20 entries, with a clamp after each.
void six_stages(const float* matrices, const std::uint8_t* in, std::uint8_t* out, int count);

/// Decodes through a table of 256 and encodes through one of 4096.
void linear_light(const float* matrix, const std::uint8_t* in, std::uint8_t* out, int count);

}  // namespace bench::plain
