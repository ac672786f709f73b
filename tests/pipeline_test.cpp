// Every source format, target format, alpha mode and blend, against the reference. The calls are untyped, since the
// typed ones would take minutes to compile; the other pixel tests and the fingerprint go through those.
#include <colormatrix/colormatrix.hpp>

#include "support/pixel_trial.hpp"

using reference::Rgba;
using support::kind_of;
using support::PixelKind;
using support::Random;

namespace {

struct Xbgr16 {
    std::uint16_t x, b, g, r;
};
struct BgrF32 {
    float b, g, r;
};
struct AlphaGrey16 {
    std::uint16_t a, value;
};

}  // namespace

template <>
inline constexpr cm::Format cm::pixel_format<Xbgr16>{cm::ChannelType::uint16, "xbgr"};
template <>
inline constexpr cm::Format cm::pixel_format<BgrF32>{cm::ChannelType::float32, "bgr"};
template <>
inline constexpr cm::Format cm::pixel_format<AlphaGrey16>{cm::ChannelType::uint16, "ay"};

namespace {

const std::vector<PixelKind> kinds{
    kind_of<cm::Rgba8>(),   kind_of<cm::Bgra8>(),      kind_of<cm::Argb8>(),  kind_of<cm::Abgr8>(),
    kind_of<cm::Rgbx8>(),   kind_of<cm::Bgrx8>(),      kind_of<cm::Rgb8>(),   kind_of<cm::Bgr8>(),
    kind_of<cm::Grey8>(),   kind_of<cm::GreyAlpha8>(), kind_of<cm::Rgba16>(), kind_of<cm::RgbaF16>(),
    kind_of<cm::RgbaF32>(), kind_of<Xbgr16>(),         kind_of<BgrF32>(),     kind_of<AlphaGrey16>()};

enum class Kind { tint, colors, faded_colors, matrix, chain, keystones, dyes };
constexpr int kind_count = 7;

/// A recolouring, and what the manual says that it does.
class Recoloring {
public:
    Recoloring(Random& random, Kind kind, const PixelKind& mask) : kind_(kind) {
        const auto fraction = [&] { return random.between(0, 3) == 0 ? 1 : random.between(0, 4096) / 4096.0; };
        const auto small_matrix = [&](support::Shape shape) {
            return cm::lerp(cm::identity<double>(), support::random_matrix(random, 0, 1, shape), 0.75);
        };
        matrix_ = kind == Kind::tint     ? cm::multiply<double>({fraction(), fraction(), fraction(), fraction()})
                  : kind == Kind::matrix ? small_matrix(support::Shape::full)
                                         : small_matrix(support::Shape::colors_only);
        if (kind == Kind::faded_colors) matrix_.at(cm::From::alpha, cm::To::alpha) = fraction();
        if (kind == Kind::chain) {
            chain_ = cm::Chain(cm::contrast<double>(1.5))
                         .then(small_matrix(support::Shape::full),
                               random.between(0, 1) == 0 ? cm::Light::linear : cm::Light::stored);
        }
        for (int region = random.between(1, mask.is_grey     ? 1
                                            : mask.has_alpha ? 4
                                                             : 3);
             is_masked() && region > 0; --region) {
            const int model = kind == Kind::keystones ? 0 : random.between(0, 3);
            dyes_.push_back(model == 3
                                ? cm::Dye(small_matrix(support::Shape::full))
                                : cm::Dye({fraction(), fraction(), fraction()}, static_cast<cm::DyeModel>(model)));
        }
    }

    bool is_masked() const { return kind_ >= Kind::keystones; }
    bool is_chain() const { return kind_ == Kind::chain; }
    reference::Matrix entries() const { return support::entries(matrix_); }

    cm::shared::Recoloring untyped() const {
        return is_masked()  ? cm::shared::Recoloring{nullptr, nullptr, nullptr, &dyes_}
               : is_chain() ? cm::detail::untyped(chain_)
                            : cm::detail::untyped(matrix_);
    }

    Rgba operator()(Rgba p, const Rgba& mask, bool linear, bool clamps) const {
        if (is_masked()) {
            std::vector<Rgba> dyed;
            for (int i = 0; i < dyes_.size(); ++i) {
                const cm::Color c = dyes_[i].color();
                dyed.push_back(dyes_[i].model() == cm::DyeModel::shaded ? reference::shaded({c.r, c.g, c.b, 1}, p)
                               : dyes_[i].model() == cm::DyeModel::color
                                   ? reference::color_blend({c.r, c.g, c.b, 1}, p)
                                   : reference::transform(support::entries(dyes_[i].matrix()), p));
            }
            return reference::masked(p, mask, dyed);
        }
        if (is_chain()) {
            for (const cm::Stage& stage : chain_) {
                p = (linear || stage.light == cm::Light::linear ? reference::in_linear_light : reference::transform)(
                    support::entries(stage.matrix), p);
            }
            return p;
        }
        p = (clamps ? reference::transform : reference::unclamped)(entries(), linear ? reference::decode(p) : p);
        return linear ? reference::encode(p) : p;
    }

private:
    Kind kind_;
    cm::ColorMatrix<double> matrix_;
    cm::Chain chain_;
    cm::Dyes dyes_;
};

struct Case {
    PixelKind source, mask, target;
    cm::shared::Options options;
    std::optional<cm::Blend> blend;

    Rgba truth(const Recoloring& recoloring, const support::Inputs& in) const {
        const bool clamps = target.top > 1 || options.clamps_floats;
        Rgba sprite = recoloring(options.source_is_premultiplied ? reference::unpremultiply(in.source) : in.source,
                                 in.mask, options.linear_light, clamps);
        if (!blend) return options.target_is_premultiplied ? reference::premultiply(sprite) : sprite;
        sprite[3] = std::clamp(sprite[3], 0.0, 1.0);
        if (sprite[3] < 1e-12) return in.target;
        const bool straight = !options.target_is_premultiplied;
        Rgba result = reference::blend(static_cast<reference::Blend>(*blend), reference::premultiply(sprite),
                                       straight ? reference::premultiply(in.target) : in.target);
        if (straight) result = reference::unpremultiply(result);
        return clamps ? reference::clamped(result) : result;
    }

    double tolerance(const Recoloring& recoloring) const {
        if (target.top > 1) return target.top == 255 && !recoloring.is_chain() && !options.linear_light ? 0.6 : 1;
        // A straight result is divided by an alpha that may be tiny.
        const bool divides = blend && target.has_alpha && !options.target_is_premultiplied;
        return (target.format->type == cm::ChannelType::float16 ? 5e-4 : 0) + (divides ? 2e-3 : 2e-5);
    }

    void run(Random& random, Kind kind, int width) const {
        const Recoloring recoloring(random, kind, mask);
        const auto work = [&](const support::RawView& from, const support::RawView& marks, const support::RawView& to) {
            const auto area = [](const support::RawView& view, const PixelKind& its_kind) {
                return cm::shared::Area{view.bytes,  view.stride,     view.width,
                                        view.height, its_kind.format, view.mirrored};
            };
            cm::shared::Options with_target_alpha = options;
            with_target_alpha.target_has_alpha = target.has_alpha;
            const cm::shared::Drawing drawing{0, 0, blend.value_or(cm::Blend::over)};
            cm::shared::Call call{recoloring.untyped(),
                                  area(from, source),
                                  recoloring.is_masked() ? area(marks, mask) : area(from, source),
                                  area(to, target),
                                  with_target_alpha,
                                  blend ? &drawing : nullptr,
                                  nullptr};
            return cm::shared::run_compiled(call);
        };
        support::RawTrial{source,
                          mask,
                          target,
                          work,
                          [&](const support::Inputs& in) { return truth(recoloring, in); },
                          tolerance(recoloring),
                          options.source_is_premultiplied,
                          options.target_is_premultiplied}
            .run(random, width);
    }
};

/// The whole product of the first `formats` formats, alpha modes and blends. Blend 5 is `apply`.
template <class Each>
void for_all_cases(std::size_t formats, const Each& each) {
    for (std::size_t n = 0; n < formats * formats * 4 * 6; ++n) {
        const std::size_t source = n % formats, target = n / formats % formats, mode = n / formats / formats % 4,
                          blend = n / formats / formats / 4;
        if (kinds[target].is_grey) continue;
        INFO("source " << source << ", target " << target << ", mode " << mode << ", blend " << blend);
        each(Case{
            kinds[source],
            kinds[0],
            kinds[target],
            {mode % 2 == 1 && kinds[source].has_alpha, mode / 2 == 1 && kinds[target].has_alpha, false, false, false},
            blend < 5 ? std::optional(static_cast<cm::Blend>(blend)) : std::nullopt});
    }
}

}  // namespace

TEST_CASE("every pair of formats, in every alpha mode and blend, is within the promised error") {
    Random random(1);
    for_all_cases(kinds.size(), [&](Case each) {
        const auto kind = static_cast<Kind>(random.between(0, kind_count - 1));
        each.mask = kinds[static_cast<std::size_t>(random.between(0, static_cast<int>(kinds.size()) - 1))];
        each.options.linear_light = kind < Kind::keystones && random.between(0, 3) == 0;
        each.options.clamps_floats = random.between(0, 1) == 0;
        INFO("kind " << static_cast<int>(kind) << (each.options.linear_light ? ", linear" : "")
                     << (each.options.clamps_floats ? ", clamped" : ""));
        each.run(random, kind, random.between(1, 70));
    });
}

TEST_CASE("so is every fast path, on the formats of four bytes") {
    Random random(2);
    for_all_cases(6, [&](const Case& each) {
        for (const Kind kind : {Kind::tint, Kind::colors, Kind::faded_colors, Kind::matrix, Kind::keystones}) {
            INFO("kind " << static_cast<int>(kind));
            if (!each.blend || kind != Kind::matrix) each.run(random, kind, random.between(1, support::widest));
        }
    });
}

TEST_CASE("rows of several blocks come out right, staged or not") {
    Random random(3);
    for (int n = 0; n < 150; ++n) {
        const auto any_kind = [&] { return kinds[static_cast<std::size_t>(random.between(0, 12))]; };
        const PixelKind source = any_kind(), target = n % 2 == 0 ? source : any_kind();
        if (target.is_grey) continue;
        INFO("trial " << n);
        Case{source, any_kind(), target, {}, n % 3 == 0 ? std::optional(cm::Blend::over) : std::nullopt}.run(
            random, static_cast<Kind>(n % kind_count), random.between(250, 2200));
    }
}

TEST_CASE("between any two 8-bit formats, straight results are exact") {
    Random random(4);
    for (std::size_t n = 0; n < 1200; ++n) {
        const PixelKind &source = kinds[n % 10], &target = kinds[n / 10 % 8];
        const int steps = n % 3 == 0 ? 255 : n % 3 == 1 ? 1000 : 100;
        const auto part = [&](int most) { return random.between(0, most) / static_cast<double>(steps); };
        const double r = part(steps / 3), g = part(2 * steps / 3), b = part(steps / 9);
        const cm::ColorMatrix<double> matrix =
            n % 7 < 2   ? cm::multiply<double>({part(steps), part(steps), part(steps), part(steps)})
            : n % 7 < 4 ? cm::ColorMatrix<double>(r, r, r, g, g, g, b, b, b)
                        : support::random_matrix(random, steps, 2, static_cast<support::Shape>(random.between(0, 3)));
        INFO(matrix);
        const auto work = [&](const support::RawView& from, const support::RawView& /*mask*/,
                              const support::RawView& to) {
            const cm::shared::Area sprite{from.bytes,  from.stride,   from.width,
                                          from.height, source.format, from.mirrored};
            cm::shared::Call call{cm::detail::untyped(matrix),
                                  sprite,
                                  sprite,
                                  {to.bytes, to.stride, to.width, to.height, target.format, to.mirrored},
                                  {false, false, false, false, target.has_alpha},
                                  nullptr,
                                  nullptr};
            return cm::shared::run_compiled(call);
        };
        support::RawTrial{
            source, source, target, work,
            [&](const support::Inputs& in) { return reference::exactly(support::entries(matrix), steps, in.source); }}
            .run(random, random.between(1, support::widest));
    }
}
