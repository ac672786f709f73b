#include "palette.hpp"

#include <algorithm>
#include <cstring>
#include <optional>
#include <unordered_map>

namespace codecs {
namespace {

std::uint32_t word_of(cm::Rgba8 color) {
    std::uint32_t word = 0;
    std::memcpy(&word, &color, sizeof word);
    return word;
}

/// Numbers the colours in the order that they appear.
std::optional<Indices> fresh_indices(const Image& image) {
    Indices fresh;
    fresh.bytes = Buffer(image.pixel_count());
    fresh.bits = 1;
    std::unordered_map<std::uint32_t, unsigned char> numbers;
    const cm::Rgba8* const pixels = image.colors();
    unsigned char number = 0;
    for (std::size_t i = 0; i < image.pixel_count(); ++i) {
        if (i == 0 || word_of(pixels[i]) != word_of(pixels[i - 1])) {
            const auto [entry, is_new] = numbers.try_emplace(word_of(pixels[i]), fresh.palette.size());
            if (is_new && fresh.palette.size() == palette_limit) return std::nullopt;
            if (is_new) fresh.palette.push_back(pixels[i]);
            number = entry->second;
        }
        fresh.bytes.data()[i] = number;
    }
    return fresh;
}

/// For each old index, the fresh colours that its pixels have now.
using Successors = std::vector<IndexSet>;

/// The colour that keeps an old index: its own if any pixel still has that, and otherwise one that it became.
std::optional<std::size_t> heir_of(cm::Rgba8 old_color, const IndexSet& successors, const Palette& colors) {
    std::optional<std::size_t> heir;
    for (std::size_t color = 0; color < colors.size(); ++color) {
        if (successors[color] && (!heir || word_of(colors[color]) == word_of(old_color))) heir = color;
    }
    return heir;
}

/// Renumbers `fresh` to agree with `old`.
void inherit_indices(const Indices& old, Indices& fresh) {
    const std::size_t count = fresh.bytes.size();
    Successors successors(old.palette.size());
    for (std::size_t i = 0; i < count; ++i) successors[old.bytes.data()[i]][fresh.bytes.data()[i]] = true;

    Palette palette = old.palette;
    std::vector<std::optional<std::size_t>> heirs(palette.size());
    std::vector<std::optional<std::size_t>> places(fresh.palette.size());  // an index for each colour
    std::vector<std::size_t> unused, repeats;
    for (std::size_t index = 0; index < palette.size(); ++index) {
        heirs[index] = heir_of(palette[index], successors[index], fresh.palette);
        if (!heirs[index]) {
            unused.push_back(index);
            continue;
        }
        palette[index] = fresh.palette[*heirs[index]];
        if (places[*heirs[index]]) repeats.push_back(index);
        if (!places[*heirs[index]]) places[*heirs[index]] = index;
    }
    // The other colours go after the old entries, then over those that no pixel uses, and at last over repeated ones.
    for (std::size_t color = 0; color < places.size(); ++color) {
        if (places[color]) continue;
        if (palette.size() < palette_limit) {
            places[color] = palette.size();
            palette.emplace_back();
        } else {
            std::vector<std::size_t>& spare = unused.empty() ? repeats : unused;
            places[color] = spare.back();
            heirs[spare.back()].reset();
            spare.pop_back();
        }
        palette[*places[color]] = fresh.palette[color];
    }
    for (std::size_t i = 0; i < count; ++i) {
        unsigned char& color = fresh.bytes.data()[i];
        const unsigned char old_index = old.bytes.data()[i];
        color = heirs[old_index] == color ? old_index : static_cast<unsigned char>(*places[color]);
    }
    fresh.palette = std::move(palette);
    fresh.bits = old.bits;
}

}  // namespace

IndexSet used_indices(const Indices& indices) {
    IndexSet used{};
    std::for_each_n(indices.bytes.data(), indices.bytes.size(), [&used](unsigned char index) { used[index] = true; });
    return used;
}

void set_indices(Image& image, Indices indices) {
    unsigned char highest = 0;
    std::for_each_n(indices.bytes.data(), indices.bytes.size(),
                    [&highest](unsigned char index) { highest = std::max(highest, index); });
    Palette& palette = indices.palette;
    palette.resize(std::clamp<std::size_t>(palette.size(), highest + 1U, palette_limit), {0, 0, 0, 255});
    while (palette.size() > 1U << indices.bits) indices.bits *= 2;

    image.pixels = Buffer(palette.size() * sizeof(cm::Rgba8));
    std::copy(palette.begin(), palette.end(), image.colors());
    image.indices = std::make_shared<Indices>(std::move(indices));
    image.indexed = true;
}

bool make_indexed(Image& image) {
    std::optional<Indices> fresh = fresh_indices(image);
    if (!fresh) return false;
    if (image.indices) inherit_indices(*image.indices, *fresh);
    set_indices(image, std::move(*fresh));
    return true;
}

}  // namespace codecs
