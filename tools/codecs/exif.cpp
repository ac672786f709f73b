#include "exif.hpp"

#include <optional>

#include "binary.hpp"

namespace codecs {
namespace {

constexpr unsigned orientation_tag = 0x112, thumbnail_offset_tag = 0x201, thumbnail_size_tag = 0x202;
constexpr unsigned long_type = 4;

ByteOrder order_of(std::string_view exif) { return starts_with(exif, "MM") ? big_endian : little_endian; }

/// Where a number stands.
struct Field {
    std::size_t offset;
    unsigned size;

    std::uint32_t in(std::string_view exif) const { return order_of(exif).read(exif, offset, size); }
    void set(std::string& exif, std::uint32_t value) const { order_of(exif).write(exif, offset, value, size); }
};

constexpr Field link_to_picture{4, 4};

/// A count, that many entries of tag, type, count and value, and a link to the next directory.
class Directory {
public:
    Directory(std::string_view exif, Field link) : exif_(exif), first_(std::size_t{link.in(exif)} + 2) {
        end_ = first_ + entry_size * Field{first_ - 2, 2}.in(exif);
    }

    std::optional<Field> find(unsigned tag) const {
        for (std::size_t entry = first_; entry < end_; entry += entry_size) {
            if (Field{entry, 2}.in(exif_) != tag) continue;
            return Field{entry + 8, Field{entry + 2, 2}.in(exif_) == long_type ? 4U : 2U};
        }
        return std::nullopt;
    }

    Field link_to_next() const { return {end_, 4}; }

private:
    static constexpr std::size_t entry_size = 12;

    std::string_view exif_;
    std::size_t first_, end_;
};

/// Gives only a field that can be read.
std::optional<Field> orientation_field(std::string_view exif) {
    try {
        const std::optional<Field> field = Directory(exif, link_to_picture).find(orientation_tag);
        return field && field->in(exif) >= 1 && field->in(exif) <= 8 ? field : std::nullopt;
    } catch (const CutShort&) {
        return std::nullopt;
    }
}

}  // namespace

unsigned orientation_in(std::string_view exif) {
    const std::optional<Field> field = exif.empty() ? std::nullopt : orientation_field(exif);
    return field ? field->in(exif) : 1;
}

std::string with_upright_orientation(std::string exif) {
    if (const std::optional<Field> field = orientation_field(exif)) field->set(exif, 1);
    return exif;
}

std::string without_thumbnail(std::string exif) {
    try {
        const Field link = Directory(exif, link_to_picture).link_to_next();
        if (link.in(exif) == 0) return exif;
        const std::string whole = exif;
        link.set(exif, 0);
        const Directory thumbnail(whole, link);
        const std::optional<Field> offset = thumbnail.find(thumbnail_offset_tag);
        const std::optional<Field> size = thumbnail.find(thumbnail_size_tag);
        if (!offset || !size) return exif;
        const std::size_t start = offset->in(whole);
        if (slice(whole, start, 2) != "\xff\xd8") return exif;
        if (start + size->in(whole) >= exif.size()) return exif.erase(start);
        return exif.replace(start, size->in(whole), size->in(whole), '\0');
    } catch (const CutShort&) {
        return exif;
    }
}

}  // namespace codecs
