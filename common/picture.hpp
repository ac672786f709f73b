// An RGBA image that owns its pixels, read and written with stb. The examples and the tests share it.
#pragma once

#include <stb_image.h>
#include <stb_image_write.h>

#include <colormatrix/image.hpp>
#include <cstring>
#include <stdexcept>
#include <string>
#include <vector>

struct Picture {
    int width = 0, height = 0;
    std::vector<colormatrix::Rgba8> pixels;

    Picture(int columns, int rows, colormatrix::Rgba8 color = {})
        : width(columns),
          height(rows),
          pixels(static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows), color) {}

    explicit Picture(const std::string& path) {
        stbi_uc* const bytes = stbi_load(path.c_str(), &width, &height, nullptr, 4);
        if (bytes == nullptr) throw std::runtime_error("cannot read " + path);
        pixels.resize(static_cast<std::size_t>(width) * static_cast<std::size_t>(height));
        std::memcpy(pixels.data(), bytes, 4 * pixels.size());
        stbi_image_free(bytes);
    }

    void save(const std::string& path) const {
        if (stbi_write_png(path.c_str(), width, height, 4, pixels.data(), 0) == 0) {
            throw std::runtime_error("cannot write " + path);
        }
    }

    colormatrix::ImageView<colormatrix::Rgba8> view() { return {pixels.data(), width, height}; }
    colormatrix::ImageView<const colormatrix::Rgba8> view() const { return {pixels.data(), width, height}; }
};

/// One of the sample sprites, by name.
inline Picture asset(const std::string& name) { return Picture(ASSETS_DIR "/" + name + ".png"); }
