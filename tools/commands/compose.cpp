#include <algorithm>
#include <colormatrix/draw_over.hpp>
#include <iterator>

#include "codecs/dmi_sheet.hpp"
#include "commands.hpp"
#include "matrix_text.hpp"
#include "paths.hpp"
#include "recolor.hpp"
#include "text.hpp"

namespace tool {
namespace {

using codecs::DmiDescription;
using codecs::DmiState;

cm::Blend blend_named(const std::string& typed) {
    const std::string name = lower_case(typed);
    const std::vector<std::string> names{"over", "multiply", "screen", "add", "subtract"};  // in the order of cm::Blend
    const auto found = std::find(names.begin(), names.end(), name);
    if (found == names.end())
        throw UsageError("'" + name + "' is no blend: they are over, multiply, screen, add and subtract");
    return static_cast<cm::Blend>(found - names.begin());
}

struct Layer {
    fs::path path;
    cm::Chain chain;
    cm::Blend blend;
    Image image;
    DmiDescription description;  ///< a plain image is one cell
};

void load(Layer& layer) {
    layer.image = load_still(layer.path);
    about(layer.path, [&] {
        set_alpha_mode(layer.image, false);
        layer.chain = for_transfer(layer.chain, layer.image);
        layer.description = {layer.image.width, layer.image.height, "4.0", {}, {DmiState()}};
        if (layer.image.is_dmi()) layer.description = codecs::states_of(layer.image);
        if (layer.description.states.empty()) throw Failure("this DMI has no states");
    });
}

/// Makes `stack` as long as `state` in directions and in frames. The timing comes with the frames.
void widen(DmiState& stack, const DmiState& state) {
    for (const auto& [what, ours, theirs] :
         {std::tuple{" directions", stack.dirs, state.dirs}, {" frames", stack.frames, state.frames}}) {
        if (ours == theirs || ours == 1 || theirs == 1) continue;
        throw Failure("this layer has " + std::to_string(theirs) + what + ", but those below have " +
                      std::to_string(ours) + ". Only one repeats");
    }
    if (state.frames > stack.frames) {
        const auto is_timing = [](const std::string& line) {
            const std::string key = line.substr(0, line.find_first_of(" ="));
            return key == "delay" || key == "loop" || key == "rewind";
        };
        std::vector<std::string>& lines = stack.attributes;
        lines.erase(std::remove_if(lines.begin(), lines.end(), is_timing), lines.end());
        std::copy_if(state.attributes.begin(), state.attributes.end(), std::back_inserter(lines), is_timing);
    }
    stack.dirs = std::max(stack.dirs, state.dirs);
    stack.frames = std::max(stack.frames, state.frames);
}

/// Whole DMIs stack state by state, and a layer of one state repeats for each.
DmiDescription description_of(const std::vector<Layer>& layers) {
    const auto has_fewer = [](const Layer& a, const Layer& b) {
        return std::pair(a.description.states.size(), a.image.is_dmi()) <
               std::pair(b.description.states.size(), b.image.is_dmi());
    };
    DmiDescription stack = std::max_element(layers.begin(), layers.end(), has_fewer)->description;
    for (const Layer& layer : layers) {
        about(layer.path, [&] {
            const DmiDescription& own = layer.description;
            const codecs::Dimensions size{own.cell_width, own.cell_height}, wanted{stack.cell_width, stack.cell_height};
            if (size.width != wanted.width || size.height != wanted.height) {
                throw Failure("this layer's size is " + size.size_text() + ", but another's is " + wanted.size_text());
            }
            const auto same_name = [](const DmiState& a, const DmiState& b) {
                return a.name == b.name && a.is_for_movement() == b.is_for_movement();
            };
            const bool repeats = own.states.size() == 1;
            if (!repeats && !std::equal(own.states.begin(), own.states.end(), stack.states.begin(), stack.states.end(),
                                        same_name)) {
                throw Failure("this DMI's states differ from another layer's: name one, as FILE#STATE");
            }
            for (std::size_t i = 0; i < stack.states.size(); ++i) widen(stack.states[i], own.states[repeats ? 0 : i]);
        });
    }
    return stack;
}

void draw(const Layer& layer, const DmiDescription& stack, const cm::ImageView<cm::Rgba16>& canvas) {
    const bool repeats = layer.description.states.size() == 1;
    std::size_t cell = 0, first = 0;
    for (std::size_t i = 0; i < stack.states.size(); ++i) {
        const DmiState &state = stack.states[i], &own = layer.description.states[repeats ? 0 : i];
        for (int frame = 0; frame < state.frames; ++frame) {
            for (int dir = 0; dir < state.dirs; ++dir, ++cell) {
                const int within = frame % own.frames * own.dirs + dir % own.dirs;
                layer.image.visit([&](auto sheet) {
                    require(cm::draw_over(
                        layer.chain,
                        codecs::cell_of(sheet, layer.description, first + static_cast<std::size_t>(within)),
                        codecs::cell_of(canvas, stack, cell), 0, 0, layer.blend));
                });
            }
        }
        if (!repeats) first += own.cell_count();
    }
}

}  // namespace

void ComposeCommand::run() const {
    require_image_extension(output);
    MatrixReader reader;
    std::vector<Layer> stack;
    for (const std::vector<std::string>& words : layers) {
        stack.push_back({fs::u8path(words[0]),
                         reader.chain(words[1]),
                         words.size() > 2 ? blend_named(words[2]) : cm::Blend::over,
                         {},
                         {}});
    }
    std::vector<fs::path> protected_files = reader.files();
    for (const Layer& layer : stack) protected_files.push_back(layer.path);
    refuse_clashes({{output, "the stack"}}, protected_files);

    std::for_each(stack.begin(), stack.end(), load);
    DmiDescription description = description_of(stack);
    if (name && description.states.size() > 1)
        throw UsageError("--name is for one state, but a layer has several: write FILE#STATE");
    if (name) description.states[0].name = *name;

    // The layers add up in 16 bits, so that their roundings do not.
    codecs::ImageInfo model;
    model.deep = true;
    Image canvas = about(output, [&] { return codecs::blank_sheet(description, model); });
    for (const Layer& layer : stack) draw(layer, description, canvas.view<cm::Rgba16>());

    if (std::none_of(stack.begin(), stack.end(), [](const Layer& layer) { return layer.image.deep; }))
        canvas = to_rgba8(canvas);
    const bool has_states = name || description.cell_count() > 1 || has_extension(output, ".dmi");
    if (!has_states) canvas.metadata = std::make_shared<codecs::Metadata>();
    save_image(std::move(canvas), output);
}

}  // namespace tool
