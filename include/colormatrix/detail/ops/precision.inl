namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

/// From the end, so that no float is overwritten before it is read.
COLORMATRIX_KERNEL inline void run(Isa /*isa*/, const Widen& op, const Block& block) {
    for (int channel = 0; channel < 4; ++channel) {
        Byte* const plane = op.planes[channel];
        for (std::size_t at = 4 * block.count; at > 0;) {
            at -= vector_size;
            RawFloats values;
            load_reals(plane + at, values);
            store_reals(plane + 2 * at, widen_first(values));
            if constexpr (lanes > 1) store_reals(plane + 2 * at + vector_size, widen_second(values));
        }
    }
}

COLORMATRIX_KERNEL inline void run(Isa /*isa*/, const Narrow& op, const Block& block) {
    for (int channel = 0; channel < 4; ++channel) {
        Byte* const plane = op.planes[channel];
        for (std::size_t at = 0, end = 4 * block.count; at < end; at += vector_size) {
            RawDoubles first, second;
            load_reals(plane + 2 * at, first);
            load_reals(plane + 2 * at + (lanes > 1 ? vector_size : 0), second);
            store_reals(plane + at, narrow(first, second));
        }
    }
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
