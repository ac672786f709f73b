#include "color_profile.hpp"

#include <cmath>

#include "binary.hpp"

namespace codecs {
namespace {

/// Curves are told apart by the light that they make of a stored half: sRGB gives 0.214, and gamma 2.2 gives 0.218.
Transfer transfer_with_midpoint(double light) {
    constexpr double tolerance = 0.006;
    if (std::abs(light - 0.5) < tolerance) return Transfer::linear;
    return std::abs(light - 0.214) < tolerance ? Transfer::srgb : Transfer::other;
}

/// A `curv` is the identity, one exponent, or a table.
double table_midpoint(std::string_view curve) {
    const std::uint64_t count = big_endian.read(curve, 8, 4);
    const auto entry = [curve](std::uint64_t i) { return big_endian.read(curve, 12 + 2 * i, 2); };
    if (count == 0) return 0.5;
    if (count == 1) return std::pow(0.5, entry(0) / 256.0);
    return (entry((count - 1) / 2) + entry(count / 2)) / 2.0 / 65535;
}

/// A `para` is x^g, or above its toe (a * x + b)^g.
double formula_midpoint(std::string_view curve) {
    const auto parameter = [curve](unsigned i) {
        return static_cast<std::int32_t>(big_endian.read(curve, 12 + 4 * i, 4)) / 65536.0;
    };
    const bool plain_power = big_endian.read(curve, 8, 2) == 0;
    return std::pow(plain_power ? 0.5 : parameter(1) * 0.5 + parameter(2), parameter(0));
}

}  // namespace

bool profile_suits(const Image& image, bool color) {
    const std::string_view profile = image.metadata->profile;
    if (profile.empty()) return false;
    const std::string_view space = profile.size() >= 20 ? profile.substr(16, 4) : "";
    if (space == "RGB ") return color;
    if (space == "GRAY") return !color;
    return space != "CMYK" && color != image.grey;
}

Transfer transfer_of_exponent(double exponent) { return transfer_with_midpoint(std::pow(0.5, exponent)); }

Transfer transfer_of_profile(std::string_view profile) {
    constexpr std::uint64_t tag_count_offset = 128, tag_size = 12;
    if (profile.empty()) return Transfer::srgb;
    try {
        for (std::uint64_t i = 0; i < big_endian.read(profile, tag_count_offset, 4); ++i) {
            const std::string_view tag = slice(profile, tag_count_offset + 4 + i * tag_size, tag_size);
            if (!starts_with(tag, "gTRC") && !starts_with(tag, "kTRC")) continue;
            const std::string_view curve = slice(profile, big_endian.read(tag, 4, 4), big_endian.read(tag, 8, 4));
            return transfer_with_midpoint(starts_with(curve, "curv") ? table_midpoint(curve) : formula_midpoint(curve));
        }
    } catch (const CutShort&) {
        return Transfer::srgb;
    }
    return Transfer::srgb;
}

}  // namespace codecs
