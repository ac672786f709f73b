// Stages in sequence, with a clamp to 0..1 after each, as in a CSS filter list.
#pragma once

#include "properties.hpp"
#include "stage.hpp"

namespace COLORMATRIX_DETAIL {

constexpr std::uint32_t alpha_code_bits = 0xff000000;

constexpr std::uint32_t codes_of(const Color& color) {
    std::uint32_t codes = 0;
    for (int channel = 3; channel >= 0; --channel) {
        const double value = color[channel] > 0 ? smaller(color[channel], 1.0) : 0;
        codes = codes << 8U | static_cast<std::uint32_t>(round_down(value * 255 + 0.5 + 1e-9));
    }
    return codes;
}

/// As CSS does: the ends default to 0 and 1, no stop lies before an earlier one, and the rest are evenly spaced.
constexpr void place_stops(GradientStop* stops, int count) {
    if (!stops[0].is_placed) stops[0].position = 0;
    for (int before = 0, next = 1; next < count; ++next) {
        if (!stops[next].is_placed && next < count - 1) continue;
        const double start = stops[before].position;
        const double end = stops[next].position = stops[next].is_placed ? larger(stops[next].position, start) : 1;
        for (int i = before + 1; i < next; ++i)
            stops[i].position = start + (end - start) * (i - before) / (next - before);
        before = next;
    }
}

}  // namespace COLORMATRIX_DETAIL

namespace colormatrix {

/// Neighbouring matrices become one wherever the first provably stays within 0..1, so a chain holds only the clamps
/// that matter. The default chain has one stage, the identity. stages.hpp builds those that are not matrices.
class Chain {
public:
    /// In all of a chain. One gradient has up to half of the stops.
    static constexpr int max_stages = 16, max_swaps = 256, max_stops = 32;

    COLORMATRIX_API constexpr Chain() = default;

    template <class T>
    COLORMATRIX_API constexpr explicit Chain(const ColorMatrix<T>& first, Light light = Light::stored) {
        push_back(Stage{ColorMatrix<double>(first), light});
    }

    template <class T>
    COLORMATRIX_PURE constexpr Chain then(const ColorMatrix<T>& next, Light light = Light::stored) const {
        Chain longer = *this;
        longer.push_back(Stage{ColorMatrix<double>(next), light});
        return longer;
    }

    COLORMATRIX_PURE constexpr Chain then(const Chain& next) const {
        Chain longer = *this;
        for (const Stage& stage : next) longer.copy_stage(stage, next);
        return longer;
    }

    /// The same chain with every matrix acting in linear light. Other stages stay on stored values.
    COLORMATRIX_PURE constexpr Chain in_linear_light() const { return in(*this, Light::linear); }
    COLORMATRIX_PURE constexpr Chain on_stored_values() const { return in(*this, Light::stored); }

    /// Adds a stage in place. A swap or gradient starts empty, for the next two functions to fill.
    COLORMATRIX_API constexpr void push_back(const Stage& next) {
        Stage* last = &stages_[size_ - 1];
        if (!is_identity(*last)) {
            if (fuse(*last, next) || is_identity(next) || !has_room(size_, max_stages)) return;
            last = &stages_[size_++];
        }
        *last = {next.matrix, next.kind == StageKind::matrix ? next.light : Light::stored, next.kind,
                 next.kind == StageKind::swap ? swap_count_ : stop_count_};
    }

    /// Adds a pair to the swap that is last, or else starts one. Gives false if an earlier pair, which stays, has its
    /// `from`.
    COLORMATRIX_API constexpr bool push_back(const ColorSwap& pair) {
        constexpr std::uint32_t alpha = detail::alpha_code_bits;
        const std::uint32_t from = detail::codes_of(pair.from), to = detail::codes_of(pair.to);
        const bool is_new = pair.from.has_alpha
                                ? add_codes({from, to}, true)
                                : add_codes({from & ~alpha, (to & alpha) != 0 ? to | alpha : to}, false);
        for (int channel = 0; channel < 4; ++channel) note(pair.from[channel]), note(pair.to[channel]);
        return is_new;
    }

    /// Adds a stop to the gradient that is last, or else starts one. Its colour and position are clamped to 0..1.
    COLORMATRIX_API constexpr void push_back(GradientStop stop) {
        Stage& stage = last_of(StageKind::gradient);
        if (!has_room(stop_count_, max_stops) || !has_room(stage.count, max_stops / 2)) return;
        for (double* const value : {&stop.r, &stop.g, &stop.b, &stop.position}) {
            note(*value);
            *value = detail::clamp(*value, 0.0, 1.0);
        }
        stops_[stop_count_++] = stop;
        detail::place_stops(stops_ + stage.first, ++stage.count);
    }

    /// Back to the identity.
    COLORMATRIX_API constexpr void clear() {
        stages_[0] = {};
        size_ = 1;
        swap_count_ = stop_count_ = 0;
        overflowed_ = false;
    }

    /// The stages left after fusing: at least one.
    COLORMATRIX_PURE constexpr int size() const { return size_; }
    COLORMATRIX_PURE constexpr const Stage& operator[](int index) const { return stages_[index]; }
    COLORMATRIX_PURE constexpr const Stage* begin() const { return stages_; }
    COLORMATRIX_PURE constexpr const Stage* end() const { return stages_ + size_; }
    COLORMATRIX_PURE constexpr const SwappedCodes* swaps() const { return swaps_; }
    COLORMATRIX_PURE constexpr const GradientStop* stops() const { return stops_; }

    /// Whether it is a single `matrix` stage.
    COLORMATRIX_PURE constexpr bool is_one_matrix() const { return size_ == 1 && stages_[0].kind == StageKind::matrix; }

    /// Whether it needed more than one of its limits. `apply` refuses such a chain.
    COLORMATRIX_PURE constexpr bool overflowed() const { return overflowed_; }

private:
    COLORMATRIX_PURE static constexpr bool is_identity(const Stage& stage) {
        return stage.kind == StageKind::matrix && stage.matrix == ColorMatrix<double>();
    }

    COLORMATRIX_PURE static constexpr bool within_limit(const ColorMatrix<double>& matrix) {
        for (int i = 0; i < 20; ++i) {
            if (!(detail::magnitude(matrix[i]) <= max_entry)) return false;
        }
        return true;
    }

    /// Makes `first` do both, where one matrix can.
    COLORMATRIX_API static constexpr bool fuse(Stage& first, const Stage& second) {
        const bool are_alike =
            first.kind == StageKind::matrix && second.kind == StageKind::matrix && first.light == second.light;
        if (!are_alike || can_clip(first.matrix) || !within_limit(second.matrix)) return false;
        const ColorMatrix<double> product = first.matrix.then(second.matrix);
        if (!within_limit(product)) return false;
        first.matrix = product;
        return true;
    }

    COLORMATRIX_API constexpr bool has_room(int used, int limit) {
        overflowed_ = overflowed_ || used == limit;
        return !overflowed_;
    }

    COLORMATRIX_API constexpr Stage& last_of(StageKind kind) {
        if (stages_[size_ - 1].kind != kind) push_back(Stage{{}, Light::stored, kind});
        return stages_[size_ - 1];
    }

    /// A table's value that is no number goes into its unused matrix, which the pixel functions check.
    COLORMATRIX_API constexpr void note(double value) {
        if (!(detail::magnitude(value) <= max_entry)) stages_[size_ - 1].matrix[0] = value;
    }

    COLORMATRIX_API constexpr bool add_codes(const SwappedCodes& pair, bool is_exact) {
        Stage& stage = last_of(StageKind::swap);
        const int first_exact = swap_count_ - stage.exact_count;
        for (int i = is_exact ? first_exact : stage.first; !overflowed_ && i < (is_exact ? swap_count_ : first_exact);
             ++i) {
            if (swaps_[i].from == pair.from) return false;
        }
        if (!has_room(swap_count_, max_swaps)) return true;
        swaps_[swap_count_] = swaps_[first_exact];
        swaps_[is_exact ? swap_count_ : first_exact] = pair;
        ++swap_count_, ++stage.count;
        stage.exact_count += is_exact ? 1 : 0;
        return true;
    }

    COLORMATRIX_API constexpr void copy_stage(const Stage& stage, const Chain& owner) {
        push_back(stage);
        for (int i = 0; i < stage.count; ++i) {
            if (stage.kind == StageKind::gradient) push_back(owner.stops_[stage.first + i]);
            if (stage.kind == StageKind::swap)
                add_codes(owner.swaps_[stage.first + i], i >= stage.count - stage.exact_count);
        }
        overflowed_ = overflowed_ || owner.overflowed_;
    }

    COLORMATRIX_PURE static constexpr Chain in(const Chain& chain, Light light) {
        Chain changed;
        for (Stage stage : chain) {
            stage.light = light;
            changed.copy_stage(stage, chain);
        }
        return changed;
    }

    Stage stages_[max_stages]{};
    SwappedCodes swaps_[max_swaps]{};
    GradientStop stops_[max_stops]{};
    int size_ = 1, swap_count_ = 0, stop_count_ = 0;
    bool overflowed_ = false;
};

/// Whether some stage may change alpha.
COLORMATRIX_PURE constexpr bool changes_alpha(const Chain& chain) {
    for (const Stage& stage : chain) {
        if (changes_alpha(stage.matrix)) return true;
        for (int i = 0; stage.kind == StageKind::swap && i < stage.count; ++i) {
            const SwappedCodes& pair = chain.swaps()[stage.first + i];
            if (pair.to >> 24U != (i < stage.count - stage.exact_count ? 255 : pair.from >> 24U)) return true;
        }
    }
    return false;
}

/// Whether some stage may give alpha to a fully transparent pixel.
COLORMATRIX_PURE constexpr bool reveals_transparent(const Chain& chain) {
    for (const Stage& stage : chain) {
        if (reveals_transparent(stage.matrix)) return true;
        for (int i = stage.count - stage.exact_count; i < stage.count; ++i) {
            const SwappedCodes& pair = chain.swaps()[stage.first + i];
            if (pair.from >> 24U == 0 && pair.to >> 24U != 0) return true;
        }
    }
    return false;
}

}  // namespace colormatrix
