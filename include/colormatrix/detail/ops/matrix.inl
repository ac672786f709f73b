namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

/// One output's entries.
template <MatrixShape Shape, class Reals>
struct Column {
    Reals r, g, b, a, own, offset;

    COLORMATRIX_VECTOR Column(const Number* entries, int output)
        : r(constant<Reals>(entries[output])),
          g(constant<Reals>(entries[4 + output])),
          b(constant<Reals>(entries[8 + output])),
          a(constant<Reals>(entries[12 + output])),
          own(constant<Reals>(entries[5 * output])),
          offset(constant<Reals>(entries[16 + output])) {}

    COLORMATRIX_VECTOR Reals weigh(const Rgba<Reals>& p, Reals own_input) const {
        if constexpr (Shape == MatrixShape::diagonal) return own_input * own;
        Reals first = p.r * r + p.g * g;
        return first + (Shape == MatrixShape::full ? p.b * b + p.a * a : p.b * b);
    }
};

template <MatrixShape Shape, class Scalar, class Reals = RealsOf<Scalar>>
COLORMATRIX_KERNEL void run(Isa /*isa*/, const Transform<Shape>& op, const Block& block, Scalar /*precision*/) {
    constexpr bool full = Shape == MatrixShape::full;
    Planes in = op.in, out = op.out;
    Column<Shape, Reals> red(op.entries, 0), green(op.entries, 1), blue(op.entries, 2), alpha(op.entries, 3);
    Reals zero = all(Scalar{0}), top = all(static_cast<Scalar>(op.top));
    const bool has_constants = op.has_constants, clamps_below = op.clamps_below, clamps_above = op.clamps_above;
    for (Place<Reals> at(block); at; ++at) {
        Rgba<Reals> p{at.get(in.r), at.get(in.g), at.get(in.b), full ? at.get(in.a) : zero};
        p = {red.weigh(p, p.r), green.weigh(p, p.g), blue.weigh(p, p.b), full ? alpha.weigh(p, p.a) : zero};
        if (has_constants)
            p = {p.r + red.offset, p.g + green.offset, p.b + blue.offset, full ? p.a + alpha.offset : zero};
        if (clamps_below) p = {at_least(p.r, zero), at_least(p.g, zero), at_least(p.b, zero), at_least(p.a, zero)};
        if (clamps_above) p = {at_most(p.r, top), at_most(p.g, top), at_most(p.b, top), at_most(p.a, top)};
        at.set(out.r, p.r);
        at.set(out.g, p.g);
        at.set(out.b, p.b);
        if constexpr (full) at.set(out.a, p.a);
    }
}

template <class Scalar, class Reals = RealsOf<Scalar>>
COLORMATRIX_KERNEL void run(Isa /*isa*/, const Clamp& op, const Block& block, Scalar /*precision*/) {
    Byte* const plane = op.plane;
    auto top = constant<Reals>(op.top);
    for (Place<Reals> at(block); at; ++at) at.set(plane, lesser(greater(at.get(plane), all(Scalar{0})), top));
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
