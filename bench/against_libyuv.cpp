#include <libyuv/planar_functions.h>

#include <colormatrix/builders.hpp>
#include <colormatrix/draw_over.hpp>

#include "contest.hpp"

namespace bench {
namespace {

using Rgba8Images = Images<cm::Rgba8>;

/// libyuv holds entries in 64ths, from -2 to 2, and has no constants. They go on the alpha row, which is right for
/// opaque pixels and the best that it can do.
class YuvMatrix {
public:
    explicit YuvMatrix(const cm::ColorMatrix<float>& matrix) {
        for (int i = 0; i < 16; ++i) {
            const float entry = matrix[i] + (i >= 12 ? matrix[i + 4] : 0);
            entries_[i % 4 * 4 + i / 4] = static_cast<std::int8_t>(std::clamp(std::lround(entry * 64), -128L, 127L));
        }
    }

    void operator()(const std::uint8_t* from, std::uint8_t* to, Size size) const {
        libyuv::ARGBColorMatrix(from, 4 * size.width, to, 4 * size.width, entries_, size.width, size.height);
    }

    template <class Pixel>
    void operator()(Images<Pixel>& images) const {
        (*this)(bytes(images.source), bytes(images.target), images.size);
    }

private:
    std::int8_t entries_[16]{};
};

/// Opaque sources let libyuv express constants, so its error is that of its arithmetic. Neither side's speed changes.
void make_opaque(Rgba8Images& images) {
    for (cm::Rgba8& pixel : images.source) pixel.a = 255;
}

Rules<cm::Rgba8> straight_rules(const cm::ColorMatrix<float>& matrix) {
    return {[matrix](Rgba8Images& images) { cm::apply(matrix, images.source_view(), images.target_view()).or_abort(); },
            YuvMatrix(matrix), truth_of(matrix), false, make_opaque};
}

/// libyuv's steps run a row at a time, so that their intermediate results stay in the cache.
template <class RowWork>
void for_each_row(Rgba8Images& images, const RowWork& work) {
    const std::ptrdiff_t stride = std::ptrdiff_t{4} * images.size.width;
    for (int y = 0; y < images.size.height; ++y) {
        work(bytes(images.source) + y * stride, bytes(images.scratch), bytes(images.target) + y * stride,
             images.size.width);
    }
}

Rules<cm::Rgba8> premultiplied_rules(const cm::ColorMatrix<float>& matrix) {
    return {[matrix](Rgba8Images& images) {
                cm::apply(matrix, images.source_view(), images.target_view(), cm::premultiplied).or_abort();
            },
            [yuv = YuvMatrix(matrix)](Rgba8Images& images) {
                for_each_row(images, [&](const std::uint8_t* from, std::uint8_t* scratch, std::uint8_t* to, int width) {
                    libyuv::ARGBUnattenuate(from, 0, scratch, 0, width, 1);
                    yuv(scratch, scratch, {width, 1});
                    libyuv::ARGBAttenuate(scratch, 0, to, 0, width, 1);
                });
            },
            [m = support::entries(matrix)](const auto& p, const auto&, const auto&) {
                return reference::premultiply(reference::transform(m, reference::unpremultiply(p)));
            },
            true};
}

Rules<cm::Rgba8> draw_over_rules() {
    constexpr auto armor = cm::red_to_color(cm::rgb(0x33, 0x66, 0xcc));
    return {[armor](Rgba8Images& images) {
                cm::draw_over(armor, images.source_view(), images.target_view(), 0, 0, cm::premultiplied).or_abort();
            },
            [yuv = YuvMatrix(armor)](Rgba8Images& images) {
                for_each_row(images, [&](const std::uint8_t* from, std::uint8_t* scratch, std::uint8_t* to, int width) {
                    yuv(from, scratch, {width, 1});
                    libyuv::ARGBBlend(scratch, 0, to, 0, to, 0, width, 1);
                });
            },
            [m = support::entries(armor)](const auto& p, const auto&, const auto& below) {
                return reference::over(reference::premultiply(reference::transform(m, reference::unpremultiply(p))),
                                       below);
            },
            true,
            // libyuv's blend always writes an opaque pixel, so its error is only fair on an opaque target.
            [](Rgba8Images& images) {
                for (cm::Rgba8& pixel : images.target) pixel.a = 255;
            }};
}

/// Each call gets the next of 64 matrices, so preparing it cannot be hoisted. libyuv's are converted beforehand.
Rules<cm::Rgba8> new_matrix_rules() {
    constexpr std::size_t count = 64;
    std::vector<cm::ColorMatrix<float>> matrices(count, full_matrix);
    for (std::size_t i = 0; i < count; ++i) {
        matrices[i].at(cm::From::red, cm::To::red) = static_cast<float>(400 + i) / 1000;
    }
    const std::vector<YuvMatrix> converted(matrices.begin(), matrices.end());
    const auto next = std::make_shared<std::size_t>();
    return {[=](Rgba8Images& images) {
                cm::apply(matrices[++*next % count], images.source_view(), images.target_view()).or_abort();
            },
            [=](Rgba8Images& images) { converted[++*next % count](images); },
            [=](const auto& p, const auto&, const auto&) {
                return reference::transform(support::entries(matrices[*next % count]), p);
            },
            false, make_opaque};
}

}  // namespace

void add_libyuv_contests(Contests& contests) {
    const std::string matrix = "libyuv ARGBColorMatrix";
    constexpr cm::Color blue = cm::rgb(0x33, 0x66, 0xcc);
    contests.add("full 5x4 matrix", matrix, straight_rules(full_matrix));
    contests.add("full 5x4 matrix", matrix, straight_rules(full_matrix), {{8192, 8192}});
    contests.add("new matrix each call", matrix, new_matrix_rules(), {{32, 32}});
    contests.add("red_to_color", matrix, straight_rules(cm::red_to_color(blue)));
    contests.add("white_matrix2", matrix, straight_rules(cm::white_matrix2(blue)));
    contests.add("white_matrix", matrix, straight_rules(cm::white_matrix(blue)));
    contests.add("add", matrix, straight_rules(cm::add(blue)));
    contests.add("invert", matrix, straight_rules(cm::invert()));
    contests.add("entries up to 255", matrix,
                 straight_rules({76.245, 255,    0, 0, /**/ 149.685, 0,           255,  0,   /**/ 29.07, 0, 0,
                                 0,      /**/ 0, 0, 0, 255,          /**/ -127.5, -120, -60, -30}));

    Rules<cm::Rgba8> tint = straight_rules(cm::multiply(blue));
    tint.peer = [](Rgba8Images& images) {
        const Size size = images.size;
        libyuv::ARGBShade(bytes(images.source), 4 * size.width, bytes(images.target), 4 * size.width, size.width,
                          size.height, 0xffcc6633);
    };
    contests.add("multiply", "libyuv ARGBShade", tint);

    const std::string three_steps = "libyuv unattenuate, matrix, attenuate";
    contests.add("premultiplied, alpha kept", three_steps, premultiplied_rules(color_matrix));
    cm::ColorMatrix<float> without_constants = full_matrix;
    without_constants.set_row(cm::From::constant, {0, 0, 0, 0});
    contests.add("premultiplied, any matrix", three_steps, premultiplied_rules(without_constants));
    contests.add("draw-over, premultiplied", "libyuv matrix, ARGBBlend", draw_over_rules());
}

}  // namespace bench
