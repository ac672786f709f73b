namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

template <class Scalar, class Reals = RealsOf<Scalar>>
COLORMATRIX_KERNEL void run(Isa /*isa*/, const Tone& op, const Block& block, Scalar /*precision*/) {
    Planes in = op.in, out = op.out;
    Reals zero = all(Scalar{0}), top = constant<Reals>(op.top), rise = constant<Reals>(op.rise),
          fall = constant<Reals>(op.fall);
    Rgba<Reals> weights{constant<Reals>(op.luminosity[0]), constant<Reals>(op.luminosity[1]),
                        constant<Reals>(op.luminosity[2]), zero};
    Rgba<Reals> tone{constant<Reals>(op.tone[0]), constant<Reals>(op.tone[1]), constant<Reals>(op.tone[2]), zero};
    for (Place<Reals> at(block); at; ++at) {
        // Rounding can take this just past full, where a steep fall would go far below zero.
        Reals light =
            at_most(greater(at.get(in.r) * weights.r + at.get(in.g) * weights.g + at.get(in.b) * weights.b, zero), top);
        Reals strength = at_most(at_most(light * rise, (top - light) * fall), top);
        at.set(out.r, light + strength * tone.r);
        at.set(out.g, light + strength * tone.g);
        at.set(out.b, light + strength * tone.b);
    }
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
