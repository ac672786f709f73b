namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

template <ChannelType Type>
class FusedKernel {
public:
    COLORMATRIX_VECTOR explicit FusedKernel(const FusedMatrix& op)
        : red_(op.entries, 0),
          green_(op.entries, 1),
          blue_(op.entries, 2),
          alpha_(op.entries, 3),
          top_(constant<Floats>(op.top)),
          unit_(constant<Floats>(op.unit)),
          unpremultiplies_(op.unpremultiplies),
          premultiplies_(op.premultiplies),
          clamps_(op.clamps) {}

    COLORMATRIX_VECTOR Rgba<Floats> start(const Byte* from) const {
        Channels c = read_channels<channel_size<Type>>(from);
        Rgba<Floats> p{to_value<Type>(c.first), to_value<Type>(c.second), to_value<Type>(c.third),
                       to_value<Type>(c.fourth)};
        if (!unpremultiplies_) return p;
        Floats factor = over_alpha(top_, is_float ? greater(p.a, all(0.0F)) : p.a);
        return {p.r * factor, p.g * factor, p.b * factor, p.a};
    }

    COLORMATRIX_VECTOR void finish(const Rgba<Floats>& in, Byte* to, bool streaming) const {
        Rgba<Floats> p{output(red_, in), output(green_, in), output(blue_, in), output(alpha_, in)};
        if (premultiplies_) {
            Floats factor = p.a * unit_;
            p = {p.r * factor, p.g * factor, p.b * factor, p.a};
        }
        write_channels<channel_size<Type>>(
            to, {from_value<Type>(p.r), from_value<Type>(p.g), from_value<Type>(p.b), from_value<Type>(p.a)},
            streaming);
    }

private:
    static constexpr bool is_float = Type >= ChannelType::float16;
    using FullColumn = Column<MatrixShape::full, Floats>;

    COLORMATRIX_VECTOR Floats output(const FullColumn& column, const Rgba<Floats>& in) const {
        Floats sum = column.weigh(in, in.a) + column.offset;
        if constexpr (is_float) return clamps_ ? lesser(greater(sum, all(0.0F)), top_) : sum;
        return at_most(at_least(sum, all(0.0F)), top_);
    }

    FullColumn red_, green_, blue_, alpha_;
    Floats top_, unit_;
    bool unpremultiplies_, premultiplies_, clamps_;
};

/// As in the fast kernels, the next vector is started before this one is finished. The last is started twice.
template <ChannelType Type>
COLORMATRIX_KERNEL void run(Isa /*isa*/, const Fused<Type>& op, const Block& block) {
    constexpr std::size_t step = channel_size<Type> * vector_size;
    FusedKernel<Type> kernel(op);
    const Byte* const source = block.pixels[static_cast<int>(Image::source)];
    Byte* const target = block.pixels[static_cast<int>(Image::target)];
    const std::size_t last = 4 * channel_size<Type> * block.count - step;
    const bool streaming = block.streaming;
    Rgba<Floats> work = kernel.start(source);
    for (std::size_t at = 0; at <= last; at += step) {
        if constexpr (vector_size == 64) {
            for (std::size_t line = 0; line < step; line += 64) prefetch_ahead_of(source + at + line);
        }
        Rgba<Floats> next = kernel.start(source + smaller(at + step, last));
        kernel.finish(work, target + at, streaming);
        work = next;
    }
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
