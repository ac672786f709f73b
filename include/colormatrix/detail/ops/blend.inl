namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

/// What one vector's three colours share.
template <class Reals>
struct ColorBlender {
    Reals sprite_share, target_share, target_by_sprite;
    Reals to_premultiplied, to_stored, lowest, highest;
    Reals shows;  ///< positive where the target changes

    COLORMATRIX_VECTOR Reals operator()(Reals s, Reals stored) const {
        Reals result = s * sprite_share + stored * to_premultiplied * (target_share + target_by_sprite * s);
        return where_less(constant<Reals>(0), shows, lesser(greater(result * to_stored, lowest), highest), stored);
    }
};

template <class Reals>
COLORMATRIX_VECTOR Reals size_of(Reals value) {
    return greater(value, constant<Reals>(0) - value);
}

template <class Scalar, class Reals = RealsOf<Scalar>>
COLORMATRIX_KERNEL void run(Isa /*isa*/, const BlendOnto& given, const Block& block, Scalar /*precision*/) {
    BlendOnto op = given;
    const BlendFormula& f = op.formula;
    Reals zero = all(Scalar{0}), one = all(Scalar{1}), top = constant<Reals>(op.top);
    for (Place<Reals> at(block); at; ++at) {
        Rgba<Reals> s{at.get(op.sprite.r), at.get(op.sprite.g), at.get(op.sprite.b), at.get(op.sprite.a)};
        Reals stored_alpha = at.get(op.target.a);
        Reals d_alpha = op.target_alpha == TargetAlpha::none ? top : at_most(greater(stored_alpha, zero), top);
        Reals alpha = at_most(s.a * constant<Reals>(f.sprite_alpha) +
                                  d_alpha * (one + constant<Reals>(f.target_alpha_by_sprite_alpha) * s.a),
                              top);
        Reals shows = size_of(s.r) + size_of(s.g) + size_of(s.b) + s.a;
        if (op.spares_opaque) shows = where_less(d_alpha, top, shows, zero);

        const bool straight = op.target_alpha == TargetAlpha::straight;
        ColorBlender<Reals> blend{constant<Reals>(f.sprite) + constant<Reals>(f.sprite_by_target_alpha) * d_alpha,
                                  one + constant<Reals>(f.target_by_sprite_alpha) * s.a,
                                  constant<Reals>(f.target_by_sprite),
                                  straight ? d_alpha * constant<Reals>(op.unit) : one,
                                  straight ? over_alpha(top, alpha) : one,
                                  constant<Reals>(op.lowest),
                                  constant<Reals>(op.highest),
                                  shows};
        at.set(op.target.r, blend(s.r, at.get(op.target.r)));
        at.set(op.target.g, blend(s.g, at.get(op.target.g)));
        at.set(op.target.b, blend(s.b, at.get(op.target.b)));
        at.set(op.target.a, where_less(zero, shows, alpha, stored_alpha));
    }
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
