// One matrix or a chain of them, on pixels of any format, in floating point.
namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

/// One output; `column` points to its first entry.
template <bool ReadsAlpha, class Scalar>
COLORMATRIX_VECTOR Reals<Scalar> mix(const Planes<Scalar>& p, const Scalar* column) {
    Reals<Scalar> first = p.r * all(column[0]) + p.g * all(column[4]);
    Reals<Scalar> second = p.b * all(column[8]) + all(column[16]);
    return first + (ReadsAlpha ? second + p.a * all(column[12]) : second);
}

template <unsigned Size, class Scalar>
COLORMATRIX_VECTOR Planes<Scalar> transform(const RealStage<Scalar>& stage, Planes<Scalar> p) {
    using Shape = typename RealStage<Scalar>::Shape;
    const Scalar* const m = stage.entries;
    const bool clamps = Size != float_size || stage.clamps;
    if (stage.shape == Shape::diagonal) {
        p = {p.r * all(m[0]) + all(m[16]), p.g * all(m[5]) + all(m[17]), p.b * all(m[10]) + all(m[18]), p.a};
    } else if (stage.shape == Shape::colors_only) {
        p = {mix<false>(p, m), mix<false>(p, m + 1), mix<false>(p, m + 2), p.a};
    } else {
        p = {mix<true>(p, m), mix<true>(p, m + 1), mix<true>(p, m + 2), mix<true>(p, m + 3)};
    }
    if (clamps && (Size == float_size || stage.shape == Shape::full)) p.a = clamp_channel<Size>(p.a);
    return clamps ? clamp_colors<Size>(p) : p;
}

/// W3C source-over of a straight pixel onto a target that may be premultiplied.
template <unsigned Size, bool Premultiplied, class Scalar>
COLORMATRIX_VECTOR Planes<Scalar> source_over(const Planes<Scalar>& sprite, const Planes<Scalar>& target) {
    Reals<Scalar> covered = coverage<Size>(sprite);
    Reals<Scalar> uncovered = constant<Scalar>(1) - covered;
    Reals<Scalar> alpha = sprite.a + target.a * uncovered;
    // For straight pixels, the shares of the two colours. Where nothing is visible the target stays as it was.
    Reals<Scalar> own = Premultiplied ? covered : sprite.a / maximum(alpha, constant<Scalar>(nearly_nothing));
    Reals<Scalar> rest = Premultiplied ? uncovered : constant<Scalar>(1) - own;
    return {sprite.r * own + target.r * rest, sprite.g * own + target.g * rest, sprite.b * own + target.b * rest,
            alpha};
}

template <class Task, class Scalar>
class StagesKernel {
    static constexpr unsigned size = Task::size;
    using Plan = RealPlan<Scalar, Task::capacity>;

public:
    COLORMATRIX_VECTOR StagesKernel(const Plan& plan, const Rows& rows) : codec_(rows.order), plan_(plan) {}

    struct Work {
        Planes<Scalar> sprite;
        Packed<size> target;
    };

    /// Goes as far as the first stage's input.
    COLORMATRIX_VECTOR Work start(const Span& span) const {
        Packed<size> source = Packed<size>::load(span.source, span);
        Planes<Scalar> p = codec_.unpack(source);
        if constexpr (Task::premultiplied) p = unpremultiply<size>(p);
        if constexpr (Task::capacity > 1 && size == float_size) {
            // Stages were fused on the grounds that their input lies in 0..1.
            p = clamp_colors<size>(p);
            p.a = clamp_channel<size>(p.a);
        }
        if constexpr (Task::capacity == 1) p = decoded_for(plan_.stages[0], p);
        return {p, Task::over_target ? Packed<size>::load(span.target, span) : source};
    }

    COLORMATRIX_VECTOR void finish(const Work& work, const Span& span) const {
        Planes<Scalar> p = work.sprite;
        for (int i = 0; i < (Task::capacity == 1 ? 1 : plan_.count); ++i) {
            const RealStage<Scalar>& stage = plan_.stages[i];
            if constexpr (Task::capacity > 1) p = decoded_for(stage, p);
            p = encoded_after(stage, transform<size>(stage, p));
        }
        if constexpr (Task::over_target) {
            p = source_over<size, Task::premultiplied>(p, codec_.unpack(work.target));
        } else if constexpr (Task::premultiplied) {
            p = scale_colors(p, coverage<size>(p));
        }
        codec_.store(span, p);
    }

private:
    /// The curve on floats is only good enough for 8 bits, so deeper pixels never take it.
    static constexpr bool has_curve = Task::may_be_linear && (size <= rgba8_size || std::is_same_v<Scalar, double>);

    COLORMATRIX_VECTOR static Planes<Scalar> decoded_for([[maybe_unused]] const RealStage<Scalar>& stage,
                                                         const Planes<Scalar>& p) {
        if constexpr (has_curve) {
            if (stage.decodes_first) {
                return {decode_srgb<size>(p.r), decode_srgb<size>(p.g), decode_srgb<size>(p.b), p.a};
            }
        }
        return p;
    }

    COLORMATRIX_VECTOR static Planes<Scalar> encoded_after([[maybe_unused]] const RealStage<Scalar>& stage,
                                                           const Planes<Scalar>& p) {
        if constexpr (has_curve) {
            if (stage.encodes_after) {
                return {encode_srgb<size>(p.r), encode_srgb<size>(p.g), encode_srgb<size>(p.b), p.a};
            }
        }
        return p;
    }

    Codec<size, Scalar> codec_;
    std::conditional_t<Task::capacity == 1, Plan, const Plan&> plan_;  ///< one stage is copied, to stay in registers
};

template <class Task, class Scalar>
void run(Isa /*isa*/, const RealJob<Task, Scalar>& job) {
    sweep<StagesKernel<Task, Scalar>, Task::size>(job.plan, job.rows);
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
