#include "codecs.hpp"

#include "binary.hpp"
#include "exif.hpp"
#include "formats.hpp"
#include "orientation.hpp"
#include "palette.hpp"
#include "png_chunks.hpp"

namespace codecs {
namespace {

struct Codec {
    const char* name;
    int longest_side;
    Dimensions (*measure)(std::string_view);
    Image (*decode)(std::string&&);
    std::string (*encode)(Image);
};

const Codec& codec_of(Format format) {
    static constexpr Codec in_format_order[] = {{"PNG", INT32_MAX, measure_png, decode_png, encode_png},
                                                {"JPEG", 65500, measure_jpeg, decode_jpeg, encode_jpeg},
                                                {"TGA", 65535, measure_tga, decode_tga, encode_tga},
                                                {"BMP", INT32_MAX, measure_bmp, decode_bmp, encode_bmp},
                                                {"GIF", 65535, measure_gif, decode_gif, encode_gif}};
    return in_format_order[static_cast<int>(format)];
}

Format format_of(std::string_view start) {
    if (start.empty()) throw Error("the file is empty");
    if (starts_with(start, png_signature)) return Format::png;
    if (starts_with(start, "\xff\xd8\xff")) return Format::jpeg;
    if (starts_with(start, "BM")) return Format::bmp;
    if (starts_with(start, "GIF87a") || starts_with(start, "GIF89a")) return Format::gif;
    if (starts_with(start, png_signature.substr(0, 4))) {
        throw Error("damaged: the PNG signature is cut short, or its line ends were converted");
    }
    if (starts_with(start, "\004DMI")) {
        throw Error("this is the old DMI format, which is not PNG: open it in Dream Maker and save it again");
    }
    if (starts_with(start, "RIFF") && start.size() >= 12 && start.substr(8, 4) == "WEBP") {
        throw Error("WebP is not supported: convert it to PNG");
    }
    if (starts_with(start, "version https://git-lfs")) {
        throw Error("this is a Git LFS pointer, not the image: fetch it with 'git lfs pull'");
    }
    return Format::tga;  // which has no signature
}

void require_room(const Image& image, Format format) {
    const Codec& codec = codec_of(format);
    const auto refuse = [&codec](const std::string& what) {
        throw Error(std::string(codec.name) + " cannot hold " + what);
    };
    if (format != Format::png && image.is_dmi()) refuse("the DMI's states: write .dmi or .png");
    if (format != Format::png && image.deep) refuse("16-bit depth: write .png");
    if (format != Format::gif && image.metadata->animated) refuse("the frames of an animated GIF: write .gif");
    if (format == Format::jpeg && !is_opaque(image)) {
        refuse("the image's transparency (alpha): write .png, .tga or .bmp");
    }
    if (std::max(image.width, image.height) > codec.longest_side) {
        refuse("a side above " + std::to_string(codec.longest_side) + " pixels");
    }
}

/// What can pass to another format, for pixels that are written as they are displayed.
std::shared_ptr<const Metadata> upright_metadata(const Metadata& stored) {
    const auto upright = std::make_shared<Metadata>(stored);
    upright->exif = with_upright_orientation(stored.exif);
    if (exchanges_axes(orientation_in(stored.exif))) std::swap(upright->across_per_metre, upright->down_per_metre);
    return upright;
}

}  // namespace

Dimensions measure(std::string_view start) { return codec_of(format_of(start)).measure(start); }

Image decode(std::string file) {
    const Format format = format_of(file);
    Image image = codec_of(format).decode(std::move(file));
    image.format = format;
    turn_for_display(image, orientation_in(image.metadata->exif));
    return image;
}

std::string encode(Image image, Format format) {
    require_room(image, format);
    // In its own format a picture is stored as it was, which keeps a JPEG's blocks in their places.
    if (format == image.format) {
        turn_for_storage(image, orientation_in(image.metadata->exif));
    } else {
        image.metadata = upright_metadata(*image.metadata);
    }
    if (image.indices && !image.indexed) make_indexed(image);
    return codec_of(format).encode(std::move(image));
}

}  // namespace codecs
