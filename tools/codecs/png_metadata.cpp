#include "png_metadata.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>

#include "binary.hpp"
#include "color_profile.hpp"
#include "exif.hpp"
#include "zlib.hpp"

namespace codecs {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view description_keyword = "Description\0"sv;
constexpr char per_metre = 1;  ///< pHYs's unit

/// For all of a file's compressed text and profiles together.
constexpr std::size_t text_limit = 16 << 20;

/// A chunk whose last letter is lower case does not depend on the pixels. Nor do those named here, on their colours.
bool stays_true(std::string_view type) {
    constexpr std::string_view named[] = {"sRGB", "gAMA", "cHRM", "iCCP", "cICP", "mDCV", "cLLI", "sCAL", "sTER"};
    return (type[3] >= 'a' && type[3] <= 'z') || std::find(std::begin(named), std::end(named), type) != std::end(named);
}

bool is_text(const Chunk& chunk) { return chunk.type == "tEXt" || chunk.type == "zTXt" || chunk.type == "iTXt"; }

std::string_view after_terminator(std::string_view field) {
    const std::size_t end = field.find('\0');
    if (end == std::string_view::npos) throw CutShort();
    return field.substr(end + 1);
}

/// The content of a text or profile chunk, which counts against `budget` if it is compressed.
std::string content_of(const Chunk& chunk, std::size_t& budget) {
    std::string_view rest = after_terminator(chunk.body);
    if (chunk.type == "tEXt") return std::string(rest);
    const bool compressed = byte_at(take(rest, 1), 0) != 0 || chunk.type != "iTXt";
    if (chunk.type == "iTXt") {
        take(rest, 1);
        rest = after_terminator(after_terminator(rest));  // the language, and the keyword in it
    }
    if (!compressed) return std::string(rest);
    const Buffer content = decompress(rest, budget, chunk.type == "iCCP" ? "the colour profile" : "a text chunk");
    budget -= content.size();
    return std::string(content.view());
}

/// Of a damaged chunk, whose keyword may be what was hit. A description that cannot be read may be anything.
bool may_hold_states(Chunk chunk, std::size_t& budget) {
    if (!is_text(chunk) || chunk.body.size() < description_keyword.size()) return false;
    const int wrong_letters = std::inner_product(description_keyword.begin(), description_keyword.end(),
                                                 chunk.body.begin(), 0, std::plus<>(), std::not_equal_to<>());
    if (wrong_letters > 4) return false;
    chunk.body.replace(0, description_keyword.size(), description_keyword);
    try {
        return content_of(chunk, budget).find(" DMI") != std::string::npos;
    } catch (const Error&) {
        return true;
    }
}

Chunk description_chunk(std::string_view text) {
    return {"zTXt", std::string(description_keyword).append(1, '\0').append(compress(text).view())};
}

/// Throws if the chunk is damaged.
void keep(Chunk chunk, PngMetadata& metadata, std::size_t& budget) {
    if (!chunk.intact) throw Error("wrong CRC");
    if (chunk.type == "iCCP") {
        metadata.profile = content_of(chunk, budget);
    } else if (chunk.type == "eXIf") {
        chunk.body = without_thumbnail(std::move(chunk.body));
        if (metadata.exif.empty()) metadata.exif = chunk.body;
    } else if (chunk.type == "pHYs" && byte_at(chunk.body, 8) == per_metre) {
        metadata.across_per_metre = big_endian.read(chunk.body, 0, 4);
        metadata.down_per_metre = big_endian.read(chunk.body, 4, 4);
    } else if (is_text(chunk)) {
        const std::string content = content_of(chunk, budget);
        if (starts_with(chunk.body, description_keyword) && content.find("# BEGIN DMI") != std::string::npos) {
            if (metadata.dmi_description.empty()) metadata.dmi_description = content;
            chunk.after_pixels = false;
            if (chunk.type != "zTXt") chunk = description_chunk(content);
        }
    }
    metadata.chunks.push_back(std::move(chunk));
}

/// The first of cICP, iCCP, sRGB and gAMA decides.
Transfer transfer_of(const PngMetadata& metadata) {
    const auto body_of = [&](std::string_view type) -> std::string_view {
        for (const Chunk& chunk : metadata.chunks) {
            if (chunk.type == type) return chunk.body;
        }
        return {};
    };
    if (const std::string_view code_points = body_of("cICP"); code_points.size() == 4) {
        constexpr char gamma_22 = 4, linear = 8, srgb = 13;  // from ITU-T H.273
        if (code_points[1] == linear) return Transfer::linear;
        return code_points[1] == srgb || code_points[1] == gamma_22 ? Transfer::srgb : Transfer::other;
    }
    if (!metadata.profile.empty()) return transfer_of_profile(metadata.profile);
    const std::string_view gamma = body_of("gAMA");
    if (!body_of("sRGB").empty() || gamma.size() != 4 || big_endian.read(gamma, 0, 4) == 0) return Transfer::srgb;
    return transfer_of_exponent(100000.0 / big_endian.read(gamma, 0, 4));
}

}  // namespace

std::shared_ptr<PngMetadata> read_png_metadata(const std::vector<Chunk>& chunks) {
    auto metadata = std::make_shared<PngMetadata>();
    std::size_t budget = text_limit;
    for (const Chunk& chunk : chunks) {
        if (chunk.intact && !stays_true(chunk.type)) continue;
        try {
            keep(chunk, *metadata, budget);
        } catch (const TooLarge&) {
            throw;
        } catch (const Error&) {
            if (may_hold_states(chunk, budget)) throw Error("damaged: the chunk with the DMI's states is corrupt");
            metadata->warnings.push_back("the " + chunk.type + " chunk is damaged, and was dropped");
        }
    }
    metadata->transfer = transfer_of(*metadata);
    return metadata;
}

std::shared_ptr<const Metadata> with_description(const Metadata& metadata, const std::string& description) {
    if (description.size() > text_limit) throw TooLarge("the DMI's Description would be over the limit of 16 MiB");
    const auto* const own = dynamic_cast<const PngMetadata*>(&metadata);
    const auto changed = own != nullptr ? std::make_shared<PngMetadata>(*own) : std::make_shared<PngMetadata>();
    changed->dmi_description = description;
    changed->storage.filters.clear();
    std::vector<Chunk>& chunks = changed->chunks;
    const auto describes = [](const Chunk& chunk) {
        return is_text(chunk) && starts_with(chunk.body, description_keyword);
    };
    chunks.erase(std::remove_if(chunks.begin(), chunks.end(), describes), chunks.end());
    if (!description.empty()) chunks.insert(chunks.begin(), description_chunk(description));
    return changed;
}

std::vector<Chunk> chunks_to_write(const Image& image, bool color) {
    const bool has_profile = profile_suits(image, color);
    std::vector<Chunk> chunks;
    if (const auto* const own = image.metadata_as<PngMetadata>()) {
        std::copy_if(own->chunks.begin(), own->chunks.end(), std::back_inserter(chunks),
                     [&](const Chunk& chunk) { return has_profile || chunk.type != "iCCP"; });
        return chunks;
    }
    const Metadata& metadata = *image.metadata;
    if (has_profile) chunks.push_back({"iCCP", std::string("profile\0\0"sv).append(compress(metadata.profile).view())});
    if (!metadata.exif.empty()) chunks.push_back({"eXIf", metadata.exif});
    if (metadata.across_per_metre != 0 && metadata.down_per_metre != 0) {
        chunks.push_back({"pHYs", big_endian.bytes(metadata.across_per_metre, 4) +
                                      big_endian.bytes(metadata.down_per_metre, 4) + per_metre});
    }
    return chunks;
}

}  // namespace codecs
