// JPEG, through libjpeg-turbo. A JPEG that is written again keeps its markers, quantisation and subsampling.
#include <cstdio>  // which jpeglib.h needs first
// clang-format off
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

#include <algorithm>
#include <cmath>
#include <csetjmp>
#include <iterator>

#include "binary.hpp"
#include "color_profile.hpp"
#include "formats.hpp"
#include "jpeg_markers.hpp"

namespace codecs {
namespace {

constexpr double inches_per_metre = 1 / 0.0254;
enum DensityUnit : UINT8 { no_unit, per_inch, per_centimetre };

struct JpegMetadata : Metadata {
    struct Component {
        int across, down;  ///< its sampling factors
        int table_number;
        JQUANT_TBL table;
    };

    std::vector<Marker> markers;
    std::vector<Component> components;
    J_COLOR_SPACE color_space = JCS_UNKNOWN;
    bool progressive = false;
    std::string trailer;  ///< whatever follows the end mark
};

/// Owns a compressor or a decompressor, and turns libjpeg's long jumps into exceptions.
template <class State>
class Libjpeg : public State {
public:
    Libjpeg() : State() {
        this->err = jpeg_std_error(&errors_);
        this->client_data = this;
        errors_.error_exit = stop;
        errors_.emit_message = [](j_common_ptr common, int level) {
            if (level < 0 && !is_harmless(common)) stop(common);
        };
    }
    Libjpeg(const Libjpeg&) = delete;
    Libjpeg& operator=(const Libjpeg&) = delete;
    ~Libjpeg() { jpeg_destroy(common()); }

    /// `work` may own nothing that has a destructor.
    template <class Work>
    void run(const Work& work) {
        if (setjmp(escape_) == 0) return work();
        if (errors_.msg_code == JERR_OUT_OF_MEMORY) throw std::bad_alloc();
        if (errors_.msg_code == JWRN_JPEG_EOF) throw CutShort();
        char message[JMSG_LENGTH_MAX];
        errors_.format_message(common(), message);
        throw Error(std::string("damaged or unsupported: ") + message);
    }

private:
    /// After any other warning, libjpeg makes pixels up.
    static bool is_harmless(j_common_ptr common) {
        const int warning = common->err->msg_code;
        if (common->is_decompressor == 0) return false;
        const auto& reader = *reinterpret_cast<j_decompress_ptr>(common);
        // Without its end mark, a file of one scan is whole unless that scan runs short, which has its own warning.
        if (warning == JWRN_JPEG_EOF)
            return reader.output_scan_number > 0 && reader.progressive_mode == 0 &&
                   reader.comps_in_scan == reader.num_components;
        // Some cameras pad a scan with zeros. Any other bytes left over show that it was decoded wrongly.
        if (warning == JWRN_EXTRANEOUS_DATA)
            return reader.input_scan_number == 0 ||
                   (common->err->msg_parm.i[1] == JPEG_EOI && reader.src->next_input_byte[-1] == 0 &&
                    reader.src->next_input_byte[-2] == 0);
        return warning == JWRN_JFIF_MAJOR || warning == JWRN_NOT_SEQUENTIAL || warning == JWRN_BOGUS_ICC ||
               warning == JWRN_ADOBE_XFORM;
    }

    [[noreturn]] static void stop(j_common_ptr common) {
        std::longjmp(static_cast<Libjpeg*>(common->client_data)->escape_, 1);
    }

    j_common_ptr common() { return reinterpret_cast<j_common_ptr>(static_cast<State*>(this)); }

    jpeg_error_mgr errors_{};
    std::jmp_buf escape_{};
};

using Reader = Libjpeg<jpeg_decompress_struct>;
using Writer = Libjpeg<jpeg_compress_struct>;

Dimensions read_header(Reader& reader, std::string_view file) {
    reader.run([&] {
        jpeg_create_decompress(&reader);
        jpeg_mem_src(&reader, unsigned_data(file), static_cast<unsigned long>(file.size()));
        jpeg_save_markers(&reader, JPEG_COM, 0xffff);
        for (int i = 0; i < 16; ++i) jpeg_save_markers(&reader, JPEG_APP0 + i, 0xffff);
        jpeg_read_header(&reader, TRUE);
    });
    if (reader.num_components == 4) {
        throw Error("CMYK JPEG is not supported, as its colours depend on a printer's profile: convert it to RGB");
    }
    return checked_dimensions(reader.image_width, reader.image_height);
}

/// Requires all rows to have been read, as markers may follow any scan.
std::shared_ptr<const Metadata> read_metadata(Reader& reader) {
    const auto metadata = std::make_shared<JpegMetadata>();
    JOCTET* profile = nullptr;
    unsigned profile_size = 0;
    reader.run([&] { jpeg_read_icc_profile(&reader, &profile, &profile_size); });
    if (profile != nullptr) metadata->profile = Buffer(profile, profile_size).view();
    metadata->transfer = transfer_of_profile(metadata->profile);

    metadata->trailer.assign(reinterpret_cast<const char*>(reader.src->next_input_byte), reader.src->bytes_in_buffer);
    for (const auto* saved = reader.marker_list; saved != nullptr; saved = saved->next) {
        const Marker whole{saved->marker, {reinterpret_cast<const char*>(saved->data), saved->data_length}};
        if (whole.lists_further_pictures()) metadata->trailer.clear();
        if (whole.is_profile() && profile == nullptr) {
            metadata->warnings = {"the colour profile is damaged, and was dropped"};
        } else if (const std::optional<Marker> marker = without_previews(whole)) {
            if (marker->is_exif() && metadata->exif.empty()) metadata->exif = marker->exif();
            metadata->markers.push_back(*marker);
        }
    }

    const double units_per_metre = reader.density_unit == per_inch         ? inches_per_metre
                                   : reader.density_unit == per_centimetre ? 100
                                                                           : 0;
    metadata->across_per_metre = static_cast<std::uint32_t>(std::lround(reader.X_density * units_per_metre));
    metadata->down_per_metre = static_cast<std::uint32_t>(std::lround(reader.Y_density * units_per_metre));
    metadata->color_space = reader.jpeg_color_space;
    metadata->progressive = reader.progressive_mode != 0;
    std::for_each_n(reader.comp_info, reader.num_components, [&](const jpeg_component_info& component) {
        if (component.quant_table == nullptr) throw Error("damaged: a channel has no data");
        metadata->components.push_back(
            {component.h_samp_factor, component.v_samp_factor, component.quant_tbl_no, *component.quant_table});
    });
    return metadata;
}

/// For an image from another format: as good as JPEG usefully gets, with colour at full resolution.
void set_usual_coding(Writer& writer, const Metadata& metadata, bool color) {
    jpeg_set_colorspace(&writer, color ? JCS_YCbCr : JCS_GRAYSCALE);
    jpeg_set_quality(&writer, 95, TRUE);
    writer.comp_info[0].h_samp_factor = writer.comp_info[0].v_samp_factor = 1;
    if (metadata.across_per_metre == 0 || metadata.down_per_metre == 0) return;
    const auto dots_per_inch = [](double per_metre) {
        return static_cast<UINT16>(std::clamp(std::round(per_metre / inches_per_metre), 1.0, 65535.0));
    };
    writer.density_unit = per_inch;
    writer.X_density = dots_per_inch(metadata.across_per_metre);
    writer.Y_density = dots_per_inch(metadata.down_per_metre);
}

/// Where a grey file gains colour, all three channels are coded as its one was.
void set_own_coding(Writer& writer, const JpegMetadata& own, bool gains_color) {
    jpeg_set_colorspace(&writer, gains_color ? JCS_YCbCr : own.color_space);
    writer.write_JFIF_header = writer.write_Adobe_marker = FALSE;  // they are among the markers, if the file had them
    for (int i = 0; i < writer.num_components; ++i) {
        const JpegMetadata::Component& old = own.components[gains_color ? 0 : static_cast<std::size_t>(i)];
        jpeg_component_info& component = writer.comp_info[i];
        component.h_samp_factor = own.components.size() == 1 ? 1 : old.across;
        component.v_samp_factor = own.components.size() == 1 ? 1 : old.down;
        component.quant_tbl_no = old.table_number;
        unsigned steps[DCTSIZE2];
        std::copy_n(old.table.quantval, DCTSIZE2, steps);
        jpeg_add_quant_table(&writer, old.table_number, steps, 100, FALSE);
    }
    if (own.progressive) jpeg_simple_progression(&writer);
}

std::vector<Marker> markers_to_write(const Image& image, bool gains_color) {
    std::vector<Marker> markers;
    if (const auto* const own = image.metadata_as<JpegMetadata>()) {
        std::copy_if(own->markers.begin(), own->markers.end(), std::back_inserter(markers), [&](const Marker& marker) {
            return !gains_color || !(marker.is_adobe() || (marker.is_profile() && !profile_suits(image, true)));
        });
    } else if (const auto exif = exif_marker(image.metadata->exif); exif && !image.metadata->exif.empty()) {
        markers.push_back(*exif);
    }
    return markers;
}

}  // namespace

Dimensions measure_jpeg(std::string_view start) {
    Reader reader;
    return read_header(reader, start);
}

Image decode_jpeg(std::string&& file) {
    Reader reader;
    Image image = blank_image(read_header(reader, file));
    image.grey = reader.num_components == 1;
    reader.run([&] {
        reader.out_color_space = JCS_EXT_RGBA;
        jpeg_start_decompress(&reader);
        while (reader.output_scanline < reader.output_height) {
            JSAMPROW row = image.pixels.data() + 4 * image.row_length() * reader.output_scanline;
            jpeg_read_scanlines(&reader, &row, 1);
        }
        while (jpeg_input_complete(&reader) == 0) jpeg_consume_input(&reader);
    });
    image.metadata = read_metadata(reader);
    return image;
}

std::string encode_jpeg(Image image) {
    image = expanded(std::move(image));
    const auto* const own = image.metadata_as<JpegMetadata>();
    const bool color = needs_color(image), gains_color = color && image.grey;
    const std::vector<Marker> markers = markers_to_write(image, gains_color);
    constexpr std::size_t longest_profile = 255 * 65519;
    const std::string& profile = image.metadata->profile;
    const bool adds_profile = own == nullptr && profile_suits(image, color) && profile.size() <= longest_profile;

    Writer writer;
    unsigned char* memory = nullptr;
    unsigned long size = 0;
    writer.run([&] {
        jpeg_create_compress(&writer);
        jpeg_mem_dest(&writer, &memory, &size);
        writer.image_width = static_cast<JDIMENSION>(image.width);
        writer.image_height = static_cast<JDIMENSION>(image.height);
        writer.input_components = 4;
        writer.in_color_space = JCS_EXT_RGBA;
        jpeg_set_defaults(&writer);
        writer.optimize_coding = TRUE;
        own != nullptr ? set_own_coding(writer, *own, gains_color) : set_usual_coding(writer, *image.metadata, color);
        jpeg_start_compress(&writer, TRUE);
        for (const Marker& marker : markers) {
            jpeg_write_marker(&writer, marker.code, unsigned_data(marker.body),
                              static_cast<unsigned>(marker.body.size()));
        }
        if (adds_profile)
            jpeg_write_icc_profile(&writer, unsigned_data(profile), static_cast<unsigned>(profile.size()));
        while (writer.next_scanline < writer.image_height) {
            JSAMPROW row = image.pixels.data() + 4 * image.row_length() * writer.next_scanline;
            jpeg_write_scanlines(&writer, &row, 1);
        }
        jpeg_finish_compress(&writer);
    });
    return std::string(Buffer(memory, size).view()).append(own != nullptr ? own->trailer : std::string_view());
}

}  // namespace codecs
