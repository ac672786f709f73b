#include <libyuv/planar_functions.h>

#include <colormatrix/css.hpp>

#include "frames.hpp"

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

/// From straight RGBA8. The results are compared as RGBA, with red and blue exchanged.
Rules<cm::Rgba8> converting_rules(const cm::ColorMatrix<float>& matrix) {
    const auto exchanged = matrix.then(cm::swap_channels(cm::From::blue, cm::From::green, cm::From::red));
    return {[matrix](Rgba8Images& images) {
                const cm::ImageView<cm::Bgra8> target(bytes(images.target), images.size.width, images.size.height);
                cm::apply(matrix, images.source_view(), target, cm::to_premultiplied).or_abort();
            },
            [yuv = YuvMatrix(exchanged)](Rgba8Images& images) {
                for_each_row(images, [&](const std::uint8_t* from, std::uint8_t* scratch, std::uint8_t* to, int width) {
                    yuv(from, scratch, {width, 1});
                    libyuv::ARGBAttenuate(scratch, 0, to, 0, width, 1);
                });
            },
            [m = support::entries(exchanged)](const auto& p, const auto&, const auto&) {
                return reference::premultiply(reference::transform(m, p));
            }};
}

/// What a tint multiplies the stored values by.
reference::Rgba factors_of(const cm::ColorMatrix<float>& tint, bool premultiplied) {
    const reference::Matrix m = support::entries(tint);
    const double fade = premultiplied ? m[15] : 1;
    return {m[0] * fade, m[5] * fade, m[10] * fade, m[15]};
}

std::uint32_t shade_of(const reference::Rgba& factors) {
    const auto pixel = support::from_real<cm::Rgba8>(factors);
    std::uint32_t word = 0;
    std::memcpy(&word, &pixel, sizeof word);
    return word;
}

void shade(const cm::ImageView<const cm::Rgba8>& from, const cm::ImageView<cm::Rgba8>& to, std::uint32_t word) {
    libyuv::ARGBShade(from.bytes(), static_cast<int>(from.stride()), to.bytes(), static_cast<int>(to.stride()),
                      to.width(), to.height(), word);
}

template <class Mode>
Rules<cm::Rgba8> tint_rules(const cm::ColorMatrix<float>& tint, Mode mode) {
    const reference::Rgba factors = factors_of(tint, Mode::is_premultiplied);
    return {
        [=](Rgba8Images& images) { cm::apply(tint, images.source_view(), images.target_view(), mode).or_abort(); },
        [word = shade_of(factors)](Rgba8Images& images) { shade(images.source_view(), images.target_view(), word); },
        [=](const auto& p, const auto&, const auto&) { return reference::keystone(factors, p); },
        Mode::is_premultiplied};
}

/// Each cell gets its own colour, from bytes. The mask holds them.
Rules<cm::Rgba8> cell_rules() {
    constexpr int side = 16;
    static const auto for_each_cell = [](Rgba8Images& images, const auto& work) {
        for (int y = 0; y < images.size.height; y += side) {
            for (int x = 0; x < images.size.width; x += side) {
                work(images.source_view().crop(x, y, side, side), images.target_view().crop(x, y, side, side),
                     images.mask_view()(x, y));
            }
        }
    };
    return {[](Rgba8Images& images) {
                for_each_cell(images, [](auto from, auto to, cm::Rgba8 c) {
                    cm::apply(cm::multiply(cm::rgb(c.r, c.g, c.b, c.a)), from, to).or_abort();
                });
            },
            [](Rgba8Images& images) {
                for_each_cell(images, [](auto from, auto to, cm::Rgba8 c) {
                    shade(from, to, c.r | unsigned{c.g} << 8U | unsigned{c.b} << 16U | unsigned{c.a} << 24U);
                });
            },
            [](const auto& p, const auto& color, const auto&) { return reference::keystone(color, p); }, false,
            [](Rgba8Images& images) {
                const cm::ImageView<cm::Rgba8> colors(images.mask.data(), images.size.width, images.size.height);
                for (int i = 0; i < images.count(); ++i) {
                    const int x = i % colors.width(), y = i / colors.width();
                    colors(x, y) = colors(x / side * side, y / side * side);
                    colors(x, y).a |= 1U;  // libyuv refuses a colour that is all zero
                }
            }};
}

void add_tint_contests(Contests& contests) {
    const std::string peer = "libyuv ARGBShade";
    const std::vector<Size> sprite{{256, 256}};
    const auto from_bytes = cm::multiply(cm::rgb(0x3366cc)),
               from_floats = cm::lerp(cm::identity(), from_bytes, 0.6180339);
    contests.add("tint from bytes", peer, tint_rules(from_bytes, cm::straight));
    contests.add("tint from lerp", peer, tint_rules(from_floats, cm::straight), sprite);
    contests.add("fade", peer, tint_rules(cm::opacity(0.43), cm::straight), sprite);
    contests.add("fade, premultiplied", peer, tint_rules(cm::opacity(0.43), cm::premultiplied), sprite);
    contests.add("16x16 cells, a new tint each", peer, cell_rules(), sprite);

    const auto faded = from_bytes.then(cm::opacity(0.43));
    const reference::Rgba factors = factors_of(faded, true);
    const Drawer two_steps = [word = shade_of(factors)](const Scene& scene) {
        return [=](const Draw& at) {
            cm::Rgba8 tinted[frame_side * frame_side];
            const cm::ImageView<cm::Rgba8> frame(tinted, frame_side, frame_side),
                cell = scene.screen.crop(at.x, at.y, frame_side, frame_side);
            shade(scene.sheet.crop(at.from_x, at.from_y, frame_side, frame_side), frame, word);
            libyuv::ARGBBlend(frame.bytes(), 4 * frame_side, cell.bytes(), 4 * screen_side, cell.bytes(),
                              4 * screen_side, frame_side, frame_side);
        };
    };
    add_frame_contest(contests, "draw frames, tinted and faded", "libyuv ARGBShade, ARGBBlend",
                      {drawing<cm::Rgba8>(faded, cm::Blend::over, cm::premultiplied), two_steps, true,
                       [=](const auto& frame, const auto& below) {
                           return reference::over(reference::keystone(factors, frame), below);
                       }});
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

    add_tint_contests(contests);
    contests.add("hue_rotate", matrix, straight_rules(cm::hue_rotate(77)));
    contests.add("sepia", matrix, straight_rules(cm::sepia()), {{256, 256}});
    Rules<cm::Rgba8> grey = straight_rules(cm::grayscale());
    grey.peer = [](Rgba8Images& images) {
        const Size size = images.size;
        libyuv::ARGBGrayTo(bytes(images.source), 4 * size.width, bytes(images.target), 4 * size.width, size.width,
                           size.height);
    };
    contests.add("grayscale(1)", "libyuv ARGBGrayTo", grey);
    contests.add("to premultiplied BGRA8, alpha kept", "libyuv matrix, attenuate", converting_rules(color_matrix));
    contests.add("to premultiplied BGRA8, full matrix", "libyuv matrix, attenuate", converting_rules(full_matrix),
                 {{256, 256}});

    const std::string three_steps = "libyuv unattenuate, matrix, attenuate";
    contests.add("premultiplied, alpha kept", three_steps, premultiplied_rules(color_matrix));
    cm::ColorMatrix<float> without_constants = full_matrix;
    without_constants.set_row(cm::From::constant, {0, 0, 0, 0});
    contests.add("premultiplied, any matrix", three_steps, premultiplied_rules(without_constants));
    contests.add("draw-over, premultiplied", "libyuv matrix, ARGBBlend", draw_over_rules());
}

}  // namespace bench
