namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

/// Is made from a Function, and takes Rgba<Reals> to the same.
template <class Function, class Reals>
class PixelFunction;

template <class Function, class Scalar, class Reals = RealsOf<Scalar>>
COLORMATRIX_KERNEL void run(Isa /*isa*/, const OnPlanes<Function>& op, const Block& block, Scalar /*precision*/) {
    PixelFunction<Function, Reals> function(op.function);
    Planes planes = op.planes;
    for (Place<Reals> at(block); at; ++at) {
        Rgba<Reals> p = function({at.get(planes.r), at.get(planes.g), at.get(planes.b), at.get(planes.a)});
        at.set(planes.r, p.r);
        at.set(planes.g, p.g);
        at.set(planes.b, p.b);
        at.set(planes.a, p.a);
    }
}

/// For a Function that runs on floats always.
template <class Function>
void run(Isa isa, const OnPlanes<Function>& op, const Block& block) {
    run(isa, op, block, float{});
}

/// The same on RGBA8, a pixel to a lane.
template <class Function>
class ByteFunction {
public:
    COLORMATRIX_VECTOR explicit ByteFunction(const Function& function) : function_(function) {}

    COLORMATRIX_VECTOR Ints operator()(Ints pixels) const {
        Channels in = split_bytes(pixels);
        Rgba<Floats> p =
            function_({{to_floats(in.first)}, {to_floats(in.second)}, {to_floats(in.third)}, {to_floats(in.fourth)}});
        return joined_bytes({nearest(p.r.raw), nearest(p.g.raw), nearest(p.b.raw), nearest(p.a.raw)});
    }

private:
    PixelFunction<Function, Floats> function_;
};

COLORMATRIX_VECTOR std::uint32_t first_of(const Byte* pixels) {
    std::uint32_t pixel = 0;
    std::memcpy(&pixel, pixels, sizeof pixel);
    return pixel;
}

template <class Function>
COLORMATRIX_KERNEL void run(Isa /*isa*/, const OnBytes<Function>& op, const Block& block) {
    ByteFunction<Function> function(op.function);
    const Ints in_order = each_lane(four_bytes(0, 1, 2, 3)), every_bit = splat(UINT32_MAX);
    const Ints to_rgba = reading(*op.source, in_order), to_target = writing(*op.target, in_order);
    const Byte* const source = block.pixels[static_cast<int>(Image::source)];
    Byte* const target = block.pixels[static_cast<int>(Image::target)];
    Ints known = splat(0), result_of_known = known;
    bool knows = false;
    for (std::size_t at = 0, end = 4 * block.count; at < end; at += vector_size) {
        const Ints pixels = load(source + at);
        if (has_none(bit_xor(pixels, known), every_bit) && knows) {
            store(target + at, result_of_known);
            continue;
        }
        const Ints result = shuffle(function(shuffle(pixels, to_rgba)), to_target);
        if (has_none(bit_xor(pixels, splat(first_of(source + at))), every_bit)) {
            known = pixels, result_of_known = result;
            knows = true;
        }
        store(target + at, result);
    }
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
