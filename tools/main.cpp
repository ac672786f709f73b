// The command line. docs/tool.md is the manual.
#include <CLI/CLI.hpp>
#include <colormatrix/instruction_set.hpp>
#include <colormatrix/version.hpp>
#include <iostream>

#include "commands/commands.hpp"
#include "forms.hpp"
#include "report.hpp"
#include "safe_writing.hpp"
#include "system/system.hpp"

namespace tool {
namespace {

constexpr int failure_status = 1, usage_status = 2;
constexpr const char* matrix_help = "A colour, BYOND text, builder or CSS calls, an SVG filter, or @file";

/// Adds a subcommand that runs a Command once the whole line is parsed.
template <class Command>
std::pair<CLI::App*, Command*> add_command(CLI::App& app, const char* name, const char* summary,
                                           const std::string& examples) {
    const auto command = std::make_shared<Command>();
    return {app.add_subcommand(name, summary)->footer("Examples:\n" + examples)->final_callback([command] {
                command->run();
            }),
            command.get()};
}

/// Arguments are UTF-8, which a path does not assume on Windows.
CLI::Option* add_path(CLI::App& app, const char* name, fs::path& path, const char* help) {
    const auto store = [&path](const std::string& text) { path = fs::u8path(text); };
    const CLI::Validator not_empty([](const std::string& text) { return text.empty() ? "it is empty" : ""; }, "");
    return app.add_option_function<std::string>(name, store, help)->check(not_empty);
}

CLI::Option* add_paths(CLI::App& app, const char* name, std::vector<fs::path>& paths, const char* help) {
    const auto store = [&paths](const std::vector<std::string>& texts) {
        for (const std::string& text : texts) paths.push_back(fs::u8path(text));
    };
    return app.add_option_function<std::vector<std::string>>(name, store, help);
}

void add_destination(CLI::App& app, fs::path& output, bool& in_place, const char* help) {
    add_path(app, "-o,--output", output, help)
        ->excludes(app.add_flag("--in-place", in_place, "Overwrite the input instead"));
    app.parse_complete_callback([&] {
        if (output.empty() && !in_place) {
            throw UsageError("say where to write: -o OUTPUT, or --in-place to overwrite the input");
        }
    });
}

CLI::Option* add_model(CLI::App& app, std::optional<cm::DyeModel>& model, const char* help) {
    const auto store = [&model](const std::string& name) { model = model_named(name); };
    return app.add_option_function<std::string>("--model", store, help)
        ->transform(CLI::IsMember(model_names, CLI::ignore_case));
}

void add_jobs(CLI::App& app, unsigned& jobs) {
    app.add_option("-j,--jobs", jobs, "How many files to work on at once (default: one for each core)")
        ->check(CLI::Range(1, 1024));
}

CLI::Option* add_linear(CLI::App& app, bool& linear) {
    return app.add_flag("--linear", linear, "Decode sRGB, recolour in linear light, and encode");
}

void add_premultiplied(CLI::App& app, bool& premultiplied) {
    app.add_flag("--premultiplied", premultiplied, "The images' colours are multiplied by their alpha, and stay so");
}

void add_states(CLI::App& app, std::vector<std::string>& patterns) {
    app.add_option("--state", patterns, "Only a DMI's states that match this, with * and ?; may be repeated")
        ->allow_extra_args(false);
}

void add_apply(CLI::App& parent) {
    const auto [app, command] =
        add_command<ApplyCommand>(parent, "apply", "Recolour images with a matrix",
                                  "  colormatrix apply 'red_to_color(#36c)' armor.png -o blue_armor.png\n"
                                  "  colormatrix apply 'sepia(0.8) brightness(1.1)' icons -o old_icons\n"
                                  "  colormatrix apply 'shift_hue(120deg)' hats.dmi --state 'wizard*' --in-place\n"
                                  "  colormatrix apply @night.txt - -o - < day.dmi > night.dmi\n"
                                  "  colormatrix apply -o negative.png -- -1,0,0,0,-1,0,0,0,-1,1,1,1 wall.png");
    app->add_option("MATRIX", command->matrix, matrix_help)->required();
    add_paths(*app, "INPUT", command->inputs, "Images and folders of images, or - for standard input")->required();
    add_destination(*app, command->output, command->in_place,
                    "A file, a folder for several inputs, or - for standard output");
    add_states(*app, command->states);
    add_linear(*app, command->linear);
    add_premultiplied(*app, command->premultiplied);
    add_jobs(*app, command->jobs);
}

void add_dye(CLI::App& parent) {
    const auto [app, command] = add_command<DyeCommand>(
        parent, "dye", "Recolour the regions that a mask marks",
        "  colormatrix dye post.png post_mask.png '#8a5a2b' -o oak_post.png\n"
        "  colormatrix dye potion.png potion_mask.png crimson gold --model shaded -o health.png");
    add_path(*app, "TEXTURE", command->texture, "The image to dye")->required();
    add_path(*app, "MASK", command->mask, "Its red, green, blue and alpha mark up to four regions")->required();
    app->add_option("COLOR", command->colors,
                    "One for each region; under keystone any MATRIX too, and under color a CSS filter list")
        ->required();
    add_destination(*app, command->output, command->in_place, "A file, or - for standard output");
    add_states(*app, command->states);
    add_model(*app, command->model, "How a colour acts (default: keystone)");
    add_premultiplied(*app, command->premultiplied);
}

void add_variants(CLI::App& parent) {
    const auto [app, command] = add_command<VariantsCommand>(
        parent, "variants", "Write many named recolourings of images",
        "  colormatrix variants armor.png metals.txt -o armors --sheet armors.png\n"
        "  colormatrix variants post1.png post2.png woods.txt --mask mask1.png --mask mask2.png -o posts\n"
        "  colormatrix variants hats.dmi colors.txt --state cap --as-states -o more_hats.dmi");
    add_paths(*app, "INPUTS_AND_LIST", command->files,
              "One or more images, then a file with lines of 'name = MATRIX', or with a mask 'name = COLOR; COLOR'")
        ->required();
    add_path(*app, "-o,--output", command->output, "The folder for the variants, or with --as-states a DMI")
        ->required();
    CLI::Option* const mask =
        add_paths(*app, "--mask", command->masks, "Dye through this mask: one for all inputs, or repeat it for each")
            ->allow_extra_args(false);
    add_states(*app, command->states);
    CLI::Option* const sheet = add_path(*app, "--sheet", command->sheet, "Also write a labelled contact sheet");
    app->add_flag("--as-states", command->as_states, "Copy the DMI, and append STATE_name for each state and variant")
        ->excludes(sheet);
    add_model(*app, command->model, "How a colour acts (default: keystone)")->needs(mask);
    add_linear(*app, command->linear)->excludes(mask);
    add_premultiplied(*app, command->premultiplied);
    add_jobs(*app, command->jobs);
}

void add_compose(CLI::App& parent) {
    const auto [app, command] = add_command<ComposeCommand>(
        parent, "compose", "Stack recoloured layers, from the bottom",
        "  colormatrix compose --layer body.png none --layer hair.png '#e15a2d' -o hero.png\n"
        "  colormatrix compose --layer mob.dmi#body none --layer mob.dmi#glow orange add --name lit -o lit.dmi");
    const auto add_layer = [&layers = command->layers](const std::vector<std::string>& words) {
        layers.push_back(words);
    };
    app->add_option_function<std::vector<std::string>>(
           "--layer", add_layer, "An image, its MATRIX, and perhaps over, multiply, screen, add or subtract")
        ->type_name("IMAGE MATRIX [BLEND]")
        ->expected(2, 3)
        ->trigger_on_parse()
        ->required();
    app->add_option_function<std::string>(
        "--name", [&name = command->name](const std::string& text) { name = text; },
        "Write a DMI, whose state has this name");
    add_path(*app, "-o,--output", command->output, "A file, or - for standard output")->required();
}

void add_fit(CLI::App& parent) {
    const auto [app, command] = add_command<FitCommand>(
        parent, "fit", "Recover a matrix, a swap, or a mask's colours, from a picture",
        "  colormatrix fit old.png new.png\n"
        "  colormatrix fit potion.png screenshot.jpg --mask potion_mask.png --comparison check.png");
    add_path(*app, "BEFORE", command->before, "The original image or texture")->required();
    add_path(*app, "AFTER", command->after, "The result; with a mask it may be a screenshot at another scale")
        ->required();
    CLI::Option* const mask = add_path(*app, "--mask", command->mask, "Find the colours of this mask's regions");
    add_model(*app, command->model, "The model to assume (default: the best of the three)")->needs(mask);
    app->add_option("--regions", command->regions, "How many regions the mask has (default: worked out)")
        ->check(CLI::Range(1, 4))
        ->needs(mask);
    app->add_option("--crop", command->crop, "Look only at this part of AFTER")
        ->type_name("X,Y,W,H")
        ->delimiter(',')
        ->expected(4)
        ->allow_extra_args(false);
    add_path(*app, "--comparison", command->comparison, "Write target, reconstruction and difference to this image");
}

void add_show(CLI::App& parent) {
    const auto [app, command] = add_command<ShowCommand>(
        parent, "show", "Explain a matrix, or print it for another system",
        "  colormatrix show 'white_matrix(#8a5a2b)'\n"
        "  colormatrix show 'hue-rotate(90deg)' --as android\n"
        "  colormatrix show '#8a5a2b' --as css-mask\n"
        "  colormatrix show 'shift_hue(40deg) fill(white, 0.5)' --as godot --name flash --uniforms\n"
        "  colormatrix show crimson gold --model shaded --as glsl");
    app->add_option("MATRIX", command->texts, matrix_help + std::string("; or a mask's colours"))->required();
    app->add_option("--as", command->form, "Print only this form")
        ->transform(CLI::IsMember(form_names, CLI::ignore_case));
    add_model(*app, command->model, "Take the arguments as a mask's colours, under this model");
    add_linear(*app, command->linear);

    cm::ShaderOptions& shader = command->shader;
    CLI::Option* const rounds = app->add_flag("--round", shader.rounds, "For an 8-bit target: round as the CPU does");
    for (CLI::Option* const option :
         {rounds, app->add_option("--name", shader.name, "The function's name (default: cm_recolor)"),
          app->add_flag("--uniforms", shader.uniforms, "Take matrices and colours as uniforms"),
          app->add_flag("--premultiplied", shader.premultiplied, "Colours are premultiplied, going in and coming out"),
          app->add_flag("--hdr", shader.hdr, "For a float target: do not clamp premultiplied colours")
              ->excludes(rounds)}) {
        option->group("Shaders")->each(
            [&is_given = command->has_shader_options](const std::string&) { is_given = true; });
    }
}

void add_states_command(CLI::App& parent) {
    const auto [app, command] =
        add_command<StatesCommand>(parent, "states", "List a DMI's states", "  colormatrix states hats.dmi");
    add_path(*app, "DMI", command->input, "The file")->required();
}

int run(int argc, char** argv) {
    CLI::App app("Recolours game art with colour matrices and masks.", "colormatrix");
    app.allow_windows_style_options(false);
    app.require_subcommand(0, 1);
    app.set_version_flag("--version", std::string("colormatrix " COLORMATRIX_VERSION " (") +
                                          cm::name(cm::active_instruction_set()) + ")");
    for (const auto add : {add_apply, add_dye, add_variants, add_compose, add_fit, add_show, add_states_command})
        add(app);
    app.footer("Each command has its own --help, with examples. Quote colours: a shell takes # for a comment.");
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : usage_status;
    }
    if (app.get_subcommands().empty()) throw UsageError("a command is needed\n\n" + app.help());
    if (!std::cout.flush()) throw Failure("cannot write to standard output");
    return 0;
}

}  // namespace
}  // namespace tool

int main(int argc, char** argv) {
    tool::system::prepare_process();
    tool::catch_ending_signals();
    try {
        return tool::run(argc, argv);
    } catch (const std::exception& error) {
        tool::remove_unused_folders();
        tool::report(error.what());
        return dynamic_cast<const tool::UsageError*>(&error) != nullptr ? tool::usage_status : tool::failure_status;
    }
}
