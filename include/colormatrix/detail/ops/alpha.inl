namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

/// top / alpha, or 0 where alpha is. Requires alpha >= 0.
template <class Reals>
COLORMATRIX_VECTOR Reals over_alpha(Reals top, Reals alpha) {
    // The second bound is zero where alpha is, and otherwise far above the first. It is quicker than a comparison.
    return at_most(top / (alpha + constant<Reals>(nearly_nothing)), alpha * constant<Reals>(1 / nearly_nothing));
}

template <class Scalar, class Reals = RealsOf<Scalar>>
COLORMATRIX_KERNEL void run(Isa /*isa*/, const ScaleByAlpha& op, const Block& block, Scalar /*precision*/) {
    Planes in = op.in, out = op.out;
    auto unit = constant<Reals>(op.top_or_reciprocal);
    const bool divides = op.divides;
    for (Place<Reals> at(block); at; ++at) {
        Reals alpha = at.get(in.a);
        Reals factor = divides ? over_alpha(unit, greater(alpha, all(Scalar{0}))) : alpha * unit;
        Rgba<Reals> p{at.get(in.r), at.get(in.g), at.get(in.b), alpha};
        at.set(out.r, p.r * factor);
        at.set(out.g, p.g * factor);
        at.set(out.b, p.b * factor);
    }
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
