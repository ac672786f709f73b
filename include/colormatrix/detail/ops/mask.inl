namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

template <class Scalar, class Reals = RealsOf<Scalar>>
COLORMATRIX_KERNEL void run(Isa /*isa*/, const Weigh& given, const Block& block, Scalar /*precision*/) {
    Weigh op = given;
    auto unit = constant<Reals>(op.reciprocal_of_top), coverage_unit = constant<Reals>(op.coverage_unit);
    for (Place<Reals> at(block); at; ++at) {
        Reals total = at.get(op.mask.r);
        if (op.count > 1) total = total + at.get(op.mask.g);
        if (op.count > 2) total = total + at.get(op.mask.b);
        if (op.count > 3) total = total + at.get(op.mask.a);
        Reals scale = op.has_coverage ? at.get(op.mask.a) * coverage_unit : unit;
        if (op.share != nullptr) at.set(op.share, total * scale);
        if (op.count > 1) scale = at_most(scale, all(Scalar{1}) / at_least(total, constant<Reals>(nearly_nothing)));
        at.set(op.scale, scale);
    }
}

template <class Reals>
COLORMATRIX_VECTOR Reals mixed(const Place<Reals>& at, Reals weight, Plane texel, Plane dyed, Plane sum) {
    return at.get(sum) + (at.get(dyed) - at.get(texel)) * weight;
}

template <class Scalar, class Reals = RealsOf<Scalar>>
COLORMATRIX_KERNEL void run(Isa /*isa*/, const Mix& given, const Block& block, Scalar /*precision*/) {
    Mix op = given;
    for (Place<Reals> at(block); at; ++at) {
        Reals weight = at.get(op.mask) * at.get(op.scale);
        at.set(op.out.r, mixed(at, weight, op.texel.r, op.dyed.r, op.sum.r));
        at.set(op.out.g, mixed(at, weight, op.texel.g, op.dyed.g, op.sum.g));
        at.set(op.out.b, mixed(at, weight, op.texel.b, op.dyed.b, op.sum.b));
        if (op.mixes_alpha) at.set(op.out.a, mixed(at, weight, op.texel.a, op.dyed.a, op.sum.a));
    }
}

template <class Scalar, class Reals = RealsOf<Scalar>>
COLORMATRIX_KERNEL void run(Isa /*isa*/, const Restore& op, const Block& block, Scalar /*precision*/) {
    for (int channel = 0; channel < 4; ++channel) {
        Byte *const original = op.original[channel], *const out = op.out[channel], *const condition = op.condition;
        for (Place<Reals> at(block); at; ++at) {
            at.set(out, where_less(all(Scalar{0}), at.get(condition), at.get(out), at.get(original)));
        }
    }
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
