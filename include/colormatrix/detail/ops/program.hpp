// The general path: a list of ops, each run in turn over a block of pixels that is held as planes.
//
// Values are in the units of the target's format, where `top` is full. An op is a plain struct with a `run` for each
// instruction set, on floats and on doubles. The function that adds it to a program also applies its error rule.
#pragma once

#include <cstddef>
#include <new>

#include "../../chain.hpp"
#include "../simd/dispatch.hpp"

namespace COLORMATRIX_DETAIL {

/// Every block is a whole number of these pixels, which is a whole number of any instruction set's vectors.
constexpr std::size_t pixel_group = 16;

/// One channel of a block: 256 floats, or 128 doubles.
using Plane = Byte*;
#if defined(COLORMATRIX_OPTIMIZED)
constexpr std::size_t plane_size = 1024;
#else
constexpr std::size_t plane_size = 256;  // a quarter, as unoptimised kernels need the rest of a small stack
#endif

struct Planes {
    Plane r, g, b, a;

    Plane operator[](int channel) const { return channel == 0 ? r : channel == 1 ? g : channel == 2 ? b : a; }
};

enum class Image { source, mask, target };

struct Block {
    Byte* pixels[3];  ///< of each Image, with four channels each
    std::size_t count;
    bool streaming;  ///< whether to store past the cache
};

/// A parameter in both precisions, so that no block converts it.
struct Number {
    double precise;
    float quick;

    Number() = default;
    constexpr Number(double value) : precise(value), quick(static_cast<float>(value)) {}
};

/// The relative error of one operation on floats.
constexpr double float_rounding = 0x1p-24;

/// Far below one code of any format, and far above the floats whose reciprocal overflows.
constexpr double nearly_nothing = 1e-20;

/// Pixels somewhere in a program, and what is known of them.
struct Pixels {
    Planes planes;
    double errors[4] = {};  ///< bounds on how far floats have strayed in each channel, as fractions of full
    bool in_range = true;   ///< within 0..top, but for rounding
    bool finite = true;
    bool alpha_is_scaled = true;  ///< whether it is a multiple of the source's, so that its error is in proportion

    double color_error() const { return larger(larger(errors[0], errors[1]), errors[2]); }
    void add_color_error(double slope, double added) {
        for (int i = 0; i < 3; ++i) errors[i] = errors[i] * slope + added;
    }
};

/// Ops that move pixels in and out have no kernel for doubles. Changing precision is an op too, which only doubles
/// need.
enum class RunsOn { floats_always, doubles_only, either };

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): there is one, and it lives on the stack
class Program {
public:
    explicit Program(const Format& target) : top(top_of(target)), writes_floats(target.is_float()) {}
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    static double top_of(const Format& format) {
        return format.is_float() ? 1 : format.type == ChannelType::uint16 ? 65535 : 255;
    }

    /// There are four sets of planes, and a fifth with two.
    Planes planes(std::size_t set) {
        Byte* const first = planes_ + 4 * set * plane_stride;
        if (set == 4) return {first, first + plane_stride, nullptr, nullptr};
        return {first, first + plane_stride, first + 2 * plane_stride, first + 3 * plane_stride};
    }

    template <RunsOn Precision = RunsOn::either, class Op>
    void add(const Op& op) {
        static_assert(sizeof(Op) <= largest_op);
        Step& step = steps_[step_count_++];
        step.op = new (allocate(sizeof(Op))) Op(op);
        if constexpr (Precision == RunsOn::either) {
            step.on_floats = run_op<Op, float>;
            step.on_doubles = run_op<Op, double>;
        } else {
            step.on_doubles = run_op<Op>;
            step.on_floats = Precision == RunsOn::floats_always ? step.on_doubles : nullptr;
        }
    }

    /// For an op, or a swap's hash table.
    void* allocate(std::size_t size) {
        Byte* const start = ops_ + ops_size_;
        ops_size_ += (size + alignof(double) - 1) / alignof(double) * alignof(double);
        return start;
    }

    void clear() { step_count_ = ops_size_ = 0; }

    std::size_t block_capacity() const { return plane_size / (uses_doubles ? sizeof(double) : sizeof(float)); }

    void run(const Block& block) const {
        for (const Step* step = steps_; step != steps_ + step_count_; ++step) {
            if (const Runner runner = uses_doubles ? step->on_doubles : step->on_floats) runner(step->op, block);
        }
    }

    const double top;
    const bool writes_floats;
    bool uses_doubles = false;
    bool needs_planes = true;  ///< without, a block may be of any size

private:
    using Runner = void (*)(const void*, const Block&);

    struct Step {
        Runner on_floats, on_doubles;
        const void* op;
    };

    template <class Op, class... Scalar>
    static void run_op(const void* op, const Block& block) {
        dispatch(*static_cast<const Op*>(op), block, Scalar()...);
    }

    /// Planes a little more than their size apart do not fall on the same cache sets.
    static constexpr std::size_t plane_stride = plane_size + 64;
    /// A stage is one large op and up to three small ones, and averages five steps at most. The rest of a program, with
    /// its hash tables, is less than seven stages more. Dyes have half as many stages, which leaves room for their
    /// masks.
    static constexpr std::size_t most_stages = Chain::max_stages, largest_op = 400, small_op = 40;

    alignas(64) Byte planes_[18 * plane_stride];
    alignas(double) Byte ops_[(most_stages + 7) * (largest_op + 3 * small_op)];
    Step steps_[5 * most_stages + 56];
    std::size_t ops_size_ = 0, step_count_ = 0;
};

}  // namespace COLORMATRIX_DETAIL

#define COLORMATRIX_KERNELS "../ops/program.inl"
#include "../simd/each_isa.inl"
