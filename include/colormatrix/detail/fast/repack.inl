namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

/// Gives each block its own pixels, and then spreads those to their lanes.
class Widener {
public:
    COLORMATRIX_VECTOR explicit Widener(const Repacking& job) : fill_(splat(job.fill)) {
        const unsigned size = job.from_size;
        const bool mirrors = job.mirrors;
        constexpr unsigned last_block = lanes / block_lanes - 1;
        std::uint32_t moves[lanes];
        for (unsigned lane = 0; lane < lanes; ++lane)
            moves[lane] = (mirrors ? last_block - lane / 4 : lane / 4) * size + lane % 4;
        between_blocks_ = load(bytes_of(moves));
        const Ints reversal = bit_xor(each_lane(same_order), splat(mirrors ? 0x04040404U * (block_lanes - 1) : 0));
        within_blocks_ = shuffle(each_lane(job.picks, size), reversal);
    }

    COLORMATRIX_VECTOR Ints operator()(const Byte* from) const {
        return bit_or(shuffle(move_between_blocks(load(from), between_blocks_), within_blocks_), fill_);
    }

private:
    Ints between_blocks_, within_blocks_, fill_;
};

COLORMATRIX_OUT_OF_LINE COLORMATRIX_KERNEL inline void widen_vectors(const Repacking& given, std::size_t count) {
    Repacking job = given;
    Widener widened(job);
    const std::ptrdiff_t from_step = static_cast<int>(job.from_size * lanes),
                         to_step = (job.mirrors ? -1 : 1) * std::ptrdiff_t{vector_size};
    for (std::ptrdiff_t y = 0; y < job.height; ++y) {
        const Byte* const from = job.from + y * job.from_stride;
        Byte* const to = job.to + y * job.to_stride + (job.mirrors ? 4 * (job.width - lanes) : 0);
        for (std::ptrdiff_t i = 0; i < static_cast<std::ptrdiff_t>(count); ++i)
            store(to + i * to_step, widened(from + i * from_step));
    }
}

COLORMATRIX_OUT_OF_LINE COLORMATRIX_KERNEL inline void narrow_vectors(const Repacking& given, std::size_t count) {
    Repacking job = given;
    for (std::ptrdiff_t y = 0; y < job.height; ++y) {
        const Byte* const from = job.from + y * job.from_stride;
        Byte* const to = job.to + y * job.to_stride;
        for (std::size_t x = 0; x < count * lanes; x += lanes)
            store_triples(to + 3 * x, shuffle(load(from + 4 * x), closing_up()));
    }
}

inline void run(Isa /*isa*/, const Repacking& job) {
    repack_with(job.to_size == 4 ? widen_vectors : narrow_vectors, lanes, job);
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
