namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

/// Widening gives each block its own pixels and then spreads those to their lanes. Narrowing is the reverse.
class Repacker {
public:
    COLORMATRIX_VECTOR explicit Repacker(const Repacking& job) : narrows_(job.to_size < 4) {
        constexpr unsigned last_block = lanes / block_lanes - 1;
        std::uint32_t moves[lanes];
        for (unsigned lane = 0; lane < lanes; ++lane) {
            const unsigned source_block = job.mirrors ? last_block - lane / 4 : lane / 4;
            moves[lane] = narrows_ ? lane + lane / 3 : source_block * job.from_size + lane % 4;
        }
        between_blocks_ = load(reinterpret_cast<const Byte*>(moves));
        const Ints spreading = each_lane(four_bytes(0, 1, 2, 3), job.from_size);
        const Ints reversal = bit_xor(each_lane(four_bytes(0, 1, 2, 3)), splat(0x04040404U * (block_lanes - 1)));
        const Ints closing_up = block(four_bytes(0, 1, 2, 4), four_bytes(5, 6, 8, 9), four_bytes(10, 12, 13, 14), 0);
        within_blocks_ = narrows_ ? closing_up : job.mirrors ? shuffle(spreading, reversal) : spreading;
    }

    COLORMATRIX_VECTOR void operator()(const Byte* from, Byte* to) const {
        const Ints pixels = load(from);
        store(to, narrows_ ? move_between_blocks(shuffle(pixels, within_blocks_), between_blocks_)
                           : shuffle(move_between_blocks(pixels, between_blocks_), within_blocks_));
    }

private:
    Ints between_blocks_, within_blocks_;
    bool narrows_;
};

template <class Job, std::enable_if_t<std::is_same_v<Job, Repacking>, int> = 0>
COLORMATRIX_KERNEL void run(Isa /*isa*/, const Job& given) {
    Repacking job = given;  // a copy, which stores cannot be thought to change
    Repacker repack(job);
    // Each step reads and writes a whole vector. It may do so directly if this many pixels are left in the row.
    const std::size_t reach =
        (vector_size + smaller(job.from_size, job.to_size) - 1) / smaller(job.from_size, job.to_size);
    for (std::ptrdiff_t y = 0; y < job.height; ++y) {
        const Byte* const from = job.from + y * job.from_stride;
        Byte* const to = job.to + y * job.to_stride;
        std::size_t x = 0;
        for (; x + reach <= job.width; x += lanes) {
            repack(from + x * job.from_size, to + (job.mirrors ? job.width - lanes - x : x) * job.to_size);
        }
        for (; x < job.width; x += lanes) {
            const std::size_t count = smaller<std::size_t>(lanes, job.width - x);
            Byte spare[vector_size] = {};
            std::memcpy(spare, from + x * job.from_size, count * job.from_size);
            repack(spare, spare);
            std::memcpy(to + (job.mirrors ? job.width - count - x : x) * job.to_size,
                        spare + (job.mirrors ? 4 * (lanes - count) : 0), count * job.to_size);
        }
    }
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
