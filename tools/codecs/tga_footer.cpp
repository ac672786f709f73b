#include "tga_footer.hpp"

#include "binary.hpp"

namespace codecs {
namespace {

using namespace std::string_view_literals;

/// The footer is a link to the extension area, a link to the directory of tags, and this.
constexpr std::string_view signature = "TRUEVISION-XFILE.\0"sv;
constexpr std::size_t footer_size = 8 + signature.size(), tag_size = 10;

/// Within the extension area.
constexpr std::size_t links_offset = 482, alpha_offset = 494, extension_size = 495;

}  // namespace

TgaFooter::TgaFooter(std::string_view file)
    : exists_(file.size() >= footer_size && file.substr(file.size() - signature.size()) == signature) {
    if (!exists_) return;
    const std::size_t footer = file.size() - footer_size;
    if (const std::uint32_t extension = little_endian.read(file, footer, 4); extension != 0) {
        extension_ = slice(file, extension, extension_size);
        if (little_endian.read(extension_, 0, 2) < extension_size) throw CutShort();
    }
    const std::uint64_t directory = little_endian.read(file, footer + 4, 4);
    std::size_t total = 0;
    for (std::size_t i = 0; directory != 0 && i < little_endian.read(file, directory, 2); ++i) {
        const std::string_view tag = slice(file, directory + 2 + i * tag_size, tag_size);
        const std::string_view content = slice(file, little_endian.read(tag, 2, 4), little_endian.read(tag, 6, 4));
        total += content.size();
        if (total > file.size()) throw CutShort();
        tags_.push_back({little_endian.read(tag, 0, 2), std::string(content)});
    }
}

std::optional<TgaFooter::Alpha> TgaFooter::alpha() const {
    if (extension_.empty() || byte_at(extension_, alpha_offset) > 4) return std::nullopt;
    return static_cast<Alpha>(extension_[alpha_offset]);
}

void TgaFooter::append_to(std::string& file, bool has_alpha) const {
    if (!exists_) return;
    std::string directory = little_endian.bytes(tags_.size(), 2);
    for (const Tag& tag : tags_) {
        directory += little_endian.bytes(tag.number, 2) + little_endian.bytes(file.size(), 4) +
                     little_endian.bytes(tag.content.size(), 4);
        file += tag.content;
    }
    const std::size_t directory_link = tags_.empty() ? 0 : file.size();
    if (!tags_.empty()) file += directory;

    const std::size_t extension_link = extension_.empty() ? 0 : file.size();
    if (!extension_.empty()) {
        const Alpha old = alpha().value_or(Alpha::none);
        const Alpha kind = has_alpha == (old >= Alpha::straight) ? old : has_alpha ? Alpha::straight : Alpha::none;
        file += little_endian.bytes(extension_size, 2) + extension_.substr(2, links_offset - 2);
        file.append(alpha_offset - links_offset, '\0') += static_cast<char>(kind);
    }
    file.append(little_endian.bytes(extension_link, 4))
        .append(little_endian.bytes(directory_link, 4))
        .append(signature);
}

}  // namespace codecs
