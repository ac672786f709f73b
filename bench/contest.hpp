// One row of the results table: the same work done by colormatrix and by a peer.
#pragma once

#include <colormatrix/draw_over.hpp>
#include <cstring>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "matrices.hpp"
#include "support/pixels.hpp"

namespace bench {

struct Size {
    int width, height;
};

/// A contest's images, made only while it runs.
struct Arena {
    std::function<void()> ours, peer, copy;
    /// Each runs on fresh images, and gives the largest error in codes.
    std::function<double()> our_error, peer_error;
    double pixels = 0;  ///< in one run
};

struct Contest {
    std::string work;
    Size size;
    std::string peer;
    std::function<Arena()> make_arena;

    /// Our own code and the plain loops run with each instruction set in turn. Other libraries use the best that they
    /// have.
    bool peer_follows_cap() const { return peer.rfind("plain", 0) == 0 || peer.rfind("colormatrix", 0) == 0; }
};

template <class Pixel>
struct Images {
    Size size;
    std::vector<Pixel> source, target, scratch;
    std::vector<cm::Rgba8> mask;

    int count() const { return size.width * size.height; }
    cm::ImageView<const Pixel> source_view() const { return {source.data(), size.width, size.height}; }
    cm::ImageView<const cm::Rgba8> mask_view() const { return {mask.data(), size.width, size.height}; }
    cm::ImageView<Pixel> target_view() { return {target.data(), size.width, size.height}; }
};

/// The true result for a source pixel, given the mask's pixel and the target's old one.
using Truth = std::function<reference::Rgba(const reference::Rgba& source, const reference::Rgba& mask,
                                            const reference::Rgba& target)>;

template <class Pixel>
struct Rules {
    std::function<void(Images<Pixel>&)> ours, peer;
    Truth truth;
    bool premultiplied = false;
    std::function<void(Images<Pixel>&)> set_up = [](Images<Pixel>&) {};
};

template <class Pixel>
Arena make_arena(Size size, const Rules<Pixel>& rules) {
    constexpr int period = 65521;  // noise repeats at this prime, so that large images are quick to make
    const auto images = std::make_shared<Images<Pixel>>();
    images->size = size;
    const auto fill = [count = images->count()](auto& pixels, const auto& noise) {
        pixels.resize(static_cast<std::size_t>(count));
        for (std::size_t i = 0; i < pixels.size(); ++i) pixels[i] = noise[i % noise.size()];
    };
    support::Random random(1);
    fill(images->source, random.pixels<Pixel>(period, rules.premultiplied));
    fill(images->mask, random.pixels<cm::Rgba8>(period));
    fill(images->target, random.pixels<Pixel>(period, rules.premultiplied));
    images->scratch.resize(static_cast<std::size_t>(size.width));
    rules.set_up(*images);
    const std::vector<Pixel> backdrop(images->target.begin(),
                                      images->target.begin() + std::min(images->count(), period));

    Arena arena;
    arena.ours = [images, rules] { rules.ours(*images); };
    arena.peer = [images, rules] { rules.peer(*images); };
    arena.copy = [images] {
        std::memcpy(images->target.data(), images->source.data(), images->source.size() * sizeof(Pixel));
    };
    const auto error_of = [=](const std::function<void()>& work) {
        fill(images->target, backdrop);
        work();
        double largest = 0;
        for (std::size_t i = 0; i < backdrop.size(); ++i) {
            const auto truth = rules.truth(support::to_real(images->source[i]), support::to_real(images->mask[i]),
                                           support::to_real(backdrop[i]));
            largest = std::max(largest, support::distance(images->target[i], truth));
        }
        return largest;
    };
    arena.our_error = [=, work = arena.ours] { return error_of(work); };
    arena.peer_error = [=, work = arena.peer] { return error_of(work); };
    arena.pixels = images->count();
    return arena;
}

class Contests {
public:
    template <class Pixel>
    void add(const std::string& work, const std::string& peer, const Rules<Pixel>& rules,
             const std::vector<Size>& sizes = {{256, 256}, {1920, 1080}}) {
        for (const Size size : sizes) {
            all_.push_back({work, size, peer, [=] { return make_arena(size, rules); }});
        }
    }

    void add(const Contest& contest) { all_.push_back(contest); }

    const std::vector<Contest>& all() const { return all_; }

private:
    std::vector<Contest> all_;
};

inline Truth truth_of(const cm::ColorMatrix<float>& matrix) {
    return
        [m = support::entries(matrix)](const auto& p, const auto&, const auto&) { return reference::transform(m, p); };
}

template <class Pixel>
std::uint8_t* bytes(std::vector<Pixel>& pixels) {
    return reinterpret_cast<std::uint8_t*>(pixels.data());
}

void add_libyuv_contests(Contests& contests);
void add_pixman_contests(Contests& contests);
void add_sdl3_contests(Contests& contests);
void add_opencv_contests(Contests& contests);
void add_plain_loop_contests(Contests& contests);
void add_stage_contests(Contests& contests);

}  // namespace bench
