namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

/// Gives each block its own pixels, and then spreads those to their lanes.
class Widener {
public:
    COLORMATRIX_VECTOR Widener(unsigned size, bool mirrors) {
        constexpr unsigned last_block = lanes / block_lanes - 1;
        std::uint32_t moves[lanes];
        for (unsigned lane = 0; lane < lanes; ++lane)
            moves[lane] = (mirrors ? last_block - lane / 4 : lane / 4) * size + lane % 4;
        between_blocks_ = load(bytes_of(moves));
        const Ints reversal =
            bit_xor(each_lane(four_bytes(0, 1, 2, 3)), splat(mirrors ? 0x04040404U * (block_lanes - 1) : 0));
        within_blocks_ = shuffle(each_lane(four_bytes(0, 1, 2, 3), size), reversal);
    }

    COLORMATRIX_VECTOR Ints operator()(const Byte* from) const {
        return shuffle(move_between_blocks(load(from), between_blocks_), within_blocks_);
    }

private:
    Ints between_blocks_, within_blocks_;
};

COLORMATRIX_VECTOR void widen_rows(Repacking job) {
    Widener widened(job.from_size, job.mirrors);
    // Each step reads a whole vector, so it needs this many pixels left in the row.
    const std::size_t reach = (vector_size + job.from_size - 1) / job.from_size;
    for (std::ptrdiff_t y = 0; y < job.height; ++y) {
        const Byte* const from = job.from + y * job.from_stride;
        Byte* const to = job.to + y * job.to_stride;
        std::size_t x = 0;
        for (; x + reach <= job.width; x += lanes)
            store(to + 4 * (job.mirrors ? job.width - lanes - x : x), widened(from + x * job.from_size));
        for (; x < job.width; x += lanes) {
            const std::size_t count = smaller<std::size_t>(lanes, job.width - x);
            Byte spare[vector_size] = {};
            std::memcpy(spare, from + x * job.from_size, count * job.from_size);
            store(spare, widened(spare));
            std::memcpy(to + 4 * (job.mirrors ? job.width - count - x : x),
                        spare + (job.mirrors ? 4 * (lanes - count) : 0), 4 * count);
        }
    }
}

COLORMATRIX_VECTOR void narrow_rows(Repacking job) {
    for (std::ptrdiff_t y = 0; y < job.height; ++y) {
        const Byte* const from = job.from + y * job.from_stride;
        Byte* const to = job.to + y * job.to_stride;
        std::size_t x = 0;
        for (; x + lanes <= job.width; x += lanes) store_triples(to + 3 * x, shuffle(load(from + 4 * x), closing_up()));
        for (; x < job.width; ++x) std::memcpy(to + 3 * x, from + 4 * x, 3);
    }
}

COLORMATRIX_OUT_OF_LINE COLORMATRIX_KERNEL inline void run(Isa /*isa*/, const Repacking& job) {
    job.to_size == 4 ? widen_rows(job) : narrow_rows(job);
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
