#include "sheet.hpp"

#include <cmath>
#include <colormatrix/draw_over.hpp>

#include "label.hpp"

namespace tool {
namespace {

constexpr int margin = 6, label_height = 14, longest_label = 200;
constexpr cm::Rgba8 paper{32, 33, 38, 255};

/// The font has only ASCII, so accented Latin letters lose their accents.
std::string printable(const std::string& label) {
    constexpr std::string_view latin_1 = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy";
    std::string text;
    for (const char32_t c : fs::u8path(label).u32string()) {
        const bool combining_accent = c >= 0x300 && c < 0x370;
        if (!combining_accent) {
            text += c >= ' ' && c < 127 ? static_cast<char>(c) : c >= 0xc0 && c <= 0xff ? latin_1[c - 0xc0] : '?';
        }
    }
    return text;
}

}  // namespace

Sheet::Sheet(int image_width, int image_height, const std::vector<std::string>& labels, int columns) {
    constexpr double comfortable_side = 128, most_pixels = 4096.0 * 4096;
    const auto count = static_cast<int>(labels.size());
    const double enlarged = std::max(1.0, std::floor(comfortable_side / std::max(image_width, image_height)));
    const double scale = std::min(enlarged, std::sqrt(most_pixels / count / image_width / image_height));
    width_ = std::max(1, static_cast<int>(image_width * scale));
    height_ = std::max(1, static_cast<int>(image_height * scale));

    int label_width = 0;
    for (const std::string& label : labels) {
        label_width = std::max(label_width, stb_easy_font_width(printable(label).data()));
    }
    cell_width_ = std::max(width_, std::min(label_width, longest_label)) + margin;
    cell_height_ = height_ + label_height + margin;
    columns_ = columns > 0
                   ? columns
                   : std::min(count, static_cast<int>(std::ceil(std::sqrt(1.0 * count * cell_height_ / cell_width_))));

    canvas_ = codecs::blank_image(
        {margin + columns_ * cell_width_, margin + (count + columns_ - 1) / columns_ * cell_height_});
    std::fill_n(&canvas_.view<cm::Rgba8>()(0, 0), canvas_.pixel_count(), paper);
    for (std::size_t cell = 0; cell < labels.size(); ++cell) {
        write_label(cell_view(cell), 0, height_ + 4, printable(labels[cell]));
    }
}

cm::ImageView<cm::Rgba8> Sheet::cell_view(std::size_t cell) const {
    const auto index = static_cast<int>(cell);
    return canvas_.view<cm::Rgba8>().crop(margin + index % columns_ * cell_width_,
                                          margin + index / columns_ * cell_height_, cell_width_ - margin,
                                          cell_height_ - margin);
}

void Sheet::draw(std::size_t cell, const Image& image) {
    const Image converted = image.deep || image.indexed ? to_rgba8(image) : Image();
    const auto source = (converted.width > 0 ? converted : image).view<cm::Rgba8>();
    const auto target = cell_view(cell);
    const cm::ColorMatrix<> unchanged;
    const auto nearest = [](int shown, int shown_size, int size) {
        return static_cast<int>((2LL * shown + 1) * size / (2LL * shown_size));
    };
    std::vector<cm::Rgba8> pixels(static_cast<std::size_t>(width_));
    const cm::ImageView<cm::Rgba8> row(pixels.data(), width_, 1);
    for (int y = 0; y < height_; ++y) {
        for (int x = 0; x < width_; ++x) {
            const std::uint8_t shade = (x / 8 + y / 8) % 2 == 0 ? 150 : 180;
            target(x, y) = {shade, shade, shade, 255};
            row(x, 0) = source(nearest(x, width_, image.width), nearest(y, height_, image.height));
        }
        require(image.premultiplied ? cm::draw_over(unchanged, row, target, 0, y, cm::from_premultiplied)
                                    : cm::draw_over(unchanged, row, target, 0, y));
    }
}

}  // namespace tool
