// Feeds a program its blocks. Long runs of pixels are read where they lie. Short rows, ragged ends and the parts of a
// sprite that show are gathered into full blocks, so that no op has to know of any of them.
#pragma once

#include "lowering.hpp"
#include "staging.hpp"

namespace COLORMATRIX_DETAIL {

/// For any depth.
inline void copy_pixels(const Repacking& copy) {
    const bool only_moves = copy.from_size == copy.to_size && !copy.mirrors;
    const std::size_t size = copy.width * copy.to_size;
    if (only_moves && size % 64 == 0 && size <= 256) {
        // As most of a sprite's pieces are: a call would take longer than the copy.
        for (std::size_t at = 0; at < size; at += 64) std::memcpy(copy.to + at, copy.from + at, 64);
    } else if (only_moves) {
        std::memcpy(copy.to, copy.from, size);
    } else if (larger(copy.from_size, copy.to_size) == 4) {
        repack(copy);
    } else {
        for (std::size_t x = 0; x < copy.width; ++x) {
            Byte* const to = copy.to + (copy.mirrors ? copy.width - 1 - x : x) * copy.to_size;
            std::memset(to, 0, copy.to_size);
            std::memcpy(to, copy.from + x * copy.from_size, smaller(copy.from_size, copy.to_size));
        }
    }
}

/// Finds the groups of pixels that a job leaves as they are: a sprite's clear ones, or those outside a mask.
class IdleGroups {
public:
    explicit IdleGroups(const Job& job) {
        const Options& options = job.options;
        const Format& format = *job.source.format;
        if (job.draws() && format.has_alpha && !format.is_float() && !may_reveal(job)) {
            watch(job.source, options.source_is_premultiplied ? 0 : 3, 4);
        } else if (!job.draws() && job.is_masked() && job.source.format == job.target.format && !job.source.mirrored &&
                   (format.has_alpha || format.count == 3) && !options.clamps_floats &&
                   options.source_is_premultiplied == options.target_is_premultiplied) {
            watch(job.mask, 0, job.recoloring.dyes->size());
        }
    }

    bool are_possible() const { return area_ != nullptr; }

    /// Whether the group from `x` on is idle. A short one never counts.
    bool includes(int x, int y) const {
        constexpr int group = pixel_group;
        if (area_->width - x < group) return false;
        const Byte* const bytes =
            area_->bytes + y * area_->stride + size_ * (area_->mirrored ? area_->width - group - x : x);
        const auto word = [bytes](std::ptrdiff_t at) {
            std::uint64_t bits = 0;
            std::memcpy(&bits, bytes + at, sizeof bits);
            return bits;
        };
        std::uint64_t all = 0;
        if (size_ == 4) {
            all = word(0) | word(8) | word(16) | word(24) | word(32) | word(40) | word(48) | word(56);
        } else {
            for (std::ptrdiff_t at = 0; at < size_ * group; at += 8) all |= word(at);
        }
        return (all & bits_) == 0;
    }

private:
    static bool may_reveal(const Job& job) {
        const Recoloring& recoloring = job.recoloring;
        bool reveals = job.matrix != nullptr && reveals_transparent(*job.matrix);
        if (recoloring.chain != nullptr) reveals = reveals_transparent(*recoloring.chain);
        for (int i = 0; recoloring.dyes != nullptr && i < recoloring.dyes->size(); ++i) {
            const Dye& dye = (*recoloring.dyes)[i];
            reveals = reveals ||
                      (dye.chain() != nullptr ? reveals_transparent(*dye.chain()) : reveals_transparent(dye.matrix()));
        }
        return reveals;
    }

    /// A group is idle if these channels are zero throughout. Where pixels do not repeat in a word, all bytes count.
    void watch(const Area& area, int first_channel, int end_channel) {
        area_ = &area;
        size_ = area.format->size();
        if (8 % size_ != 0) return;
        const int channel_bits = 8 * area.format->channel_size();
        bits_ = 0;
        for (int channel = first_channel; channel < end_channel; ++channel) {
            bits_ |= UINT64_MAX >> (64 - channel_bits) << (channel_bits * area.format->position[channel]);
        }
        for (std::ptrdiff_t filled = size_; filled < 8; filled *= 2) bits_ |= bits_ << (8 * filled);
    }

    const Area* area_ = nullptr;
    std::ptrdiff_t size_ = 0;
    std::uint64_t bits_ = UINT64_MAX;
};

class BlockFeeder {
public:
    BlockFeeder(const Program& program, const Job& job)
        : program_(program),
          job_(job),
          capacity_(static_cast<int>(program.block_capacity())),
          gathered_capacity_(
              smaller(capacity_, stage_size / 4 /
                                     larger(larger(job.source.format->channel_size(), job.mask.format->channel_size()),
                                            job.target.format->channel_size()))),
          streaming_(should_stream(job)),
          is_direct_(!needs_staging(job.source) && !needs_staging(job.mask) && !needs_staging(job.target)) {}

    /// Takes a run of one row.
    void add(Interval columns, int y) {
        if (is_direct_ && columns.size >= capacity_) {
            // Past the cache, stores must be aligned. A short first piece sees to that.
            const std::size_t gap = (0 - reinterpret_cast<std::uintptr_t>(address(job_.target, columns.start, y))) % 64;
            const auto size = static_cast<std::size_t>(job_.target.format->size());
            const bool streams = streaming_ && gap % size == 0;
            if (streams) gather(take(columns, static_cast<int>(gap / size)), y);
            while (columns.size >= larger(capacity_ / 4, group)) {
                const Interval run = take(
                    columns, smaller(columns.size / group * group, program_.needs_planes ? capacity_ : columns.size));
                program_.run({{address(job_.source, run.start, y), address(job_.mask, run.start, y),
                               address(job_.target, run.start, y)},
                              static_cast<std::size_t>(run.size),
                              streams});
            }
        }
        gather(columns, y);
    }

    void finish() {
        flush();
        if (streaming_) dispatch(EndStreaming());
    }

private:
    static constexpr int group = pixel_group;
    static constexpr std::size_t most_pieces = 32;
    static constexpr int stage_size = 2048;

    static Interval take(Interval& columns, int count) {
        const Interval taken{columns.start, count};
        columns = {columns.start + count, columns.size - count};
        return taken;
    }

    static Byte* address(const Area& area, std::ptrdiff_t x, std::ptrdiff_t y) {
        return area.bytes + y * area.stride + x * area.format->size();
    }

    Byte* stage(Image image, const Area& area, int pixel) {
        return stages_[static_cast<int>(image)] + 4 * area.format->channel_size() * pixel;
    }

    void gather(Interval columns, int y) {
        while (columns.size > 0) {
            const Interval piece = take(columns, smaller(columns.size, gathered_capacity_ - count_));
            const auto fetch = [&](Image image, const Area& area) {
                copy_pixels(to_stage(part_of(area, piece, {y, 1}), stage(image, area, count_)));
            };
            fetch(Image::source, job_.source);
            if (job_.is_masked()) fetch(Image::mask, job_.mask);
            if (job_.draws()) fetch(Image::target, job_.target);
            pieces_[piece_count_++] =
                from_stage(stage(Image::target, job_.target, count_), part_of(job_.target, piece, {y, 1}));
            count_ += piece.size;
            if (count_ == gathered_capacity_ || piece_count_ == most_pieces) flush();
        }
    }

    void flush() {
        if (count_ == 0) return;
        const int padding = (group - count_ % group) % group, padded = count_ + padding;
        const auto pad = [&](Image image, const Area& area) {
            const int size = 4 * area.format->channel_size() * padding;
            std::memset(stage(image, area, count_), 0, static_cast<std::size_t>(size));
        };
        if (padding > 0) {
            pad(Image::source, job_.source);
            pad(Image::mask, job_.mask);
            pad(Image::target, job_.target);
        }
        program_.run({{stages_[0], stages_[1], stages_[2]}, static_cast<std::size_t>(padded), false});
        for (std::size_t i = 0; i < piece_count_; ++i) copy_pixels(pieces_[i]);
        count_ = 0;
        piece_count_ = 0;
    }

    alignas(64) Byte stages_[3][stage_size];
    Repacking pieces_[most_pieces];  ///< how the gathered pixels go back
    const Program& program_;
    const Job& job_;
    std::size_t piece_count_ = 0;
    int capacity_, gathered_capacity_, count_ = 0;
    bool streaming_, is_direct_;
};

/// The general path.
inline void run_program(const Job& job, const CallOps& ops, bool spares_opaque) {
    Program program(*job.target.format);
    lower(program, job, ops, spares_opaque);
    BlockFeeder feeder(program, job);
    const IdleGroups idle(job);
    const int width = job.target.width;
    for (int y = 0; y < job.target.height; ++y) {
        if (!idle.are_possible()) {
            feeder.add({0, width}, y);
            continue;
        }
        for (int x = 0; x < width;) {
            const bool is_idle = idle.includes(x, y);
            Interval run{x, 0};
            do {
                x += smaller<int>(pixel_group, width - x);
            } while (x < width && idle.includes(x, y) == is_idle);
            run.size = x - run.start;
            if (!is_idle) {
                feeder.add(run, y);
            } else if (!job.draws() && job.source.bytes != job.target.bytes) {
                const Area from = part_of(job.source, run, {y, 1});
                std::memcpy(part_of(job.target, run, {y, 1}).bytes, from.bytes,
                            static_cast<std::size_t>(row_size(from)));
            }
        }
    }
    feeder.finish();
}

}  // namespace COLORMATRIX_DETAIL
