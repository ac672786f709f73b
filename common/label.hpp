// Small text, in stb's built-in font, for the examples and the tool's contact sheets.
#pragma once

#include <stb_easy_font.h>

#include <colormatrix/image.hpp>
#include <string>
#include <vector>

/// Writes ASCII text with its top left corner at (x, y).
template <class Pixel>
void write_label(const colormatrix::ImageView<Pixel>& image, int x, int y, std::string text) {
    struct Corner {
        float x, y, z;
        unsigned color;
    };
    std::vector<Corner> corners(48 * text.size());
    const int strokes = stb_easy_font_print(0, 0, text.data(), nullptr, corners.data(),
                                            static_cast<int>(corners.size() * sizeof(Corner)));
    for (const Corner* c = corners.data(); c < corners.data() + std::ptrdiff_t{4} * strokes; c += 4) {
        const auto stroke = image.crop(x + static_cast<int>(c[0].x), y + static_cast<int>(c[0].y),
                                       static_cast<int>(c[2].x - c[0].x), static_cast<int>(c[2].y - c[0].y));
        for (int i = 0; i < stroke.width() * stroke.height(); ++i) {
            stroke(i % stroke.width(), i / stroke.width()) = {235, 235, 235, 255};
        }
    }
}
