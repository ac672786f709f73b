// The commands, as main.cpp fills them in from the command line. Each throws Failure or UsageError.
#pragma once

#include <colormatrix/dye.hpp>
#include <colormatrix/shader_options.hpp>
#include <optional>
#include <string>
#include <vector>

#include "dye_text.hpp"
#include "failure.hpp"

namespace tool {

struct ApplyCommand {
    std::string matrix;
    std::vector<fs::path> inputs;
    std::vector<std::string> states;
    fs::path output;
    bool in_place = false;
    bool linear = false;
    bool premultiplied = false;
    unsigned jobs = 0;

    void run() const;
};

struct DyeCommand {
    fs::path texture, mask;
    std::vector<std::string> colors, states;
    fs::path output;
    bool in_place = false;
    bool premultiplied = false;
    std::optional<cm::DyeModel> model;

    void run() const;
};

struct VariantsCommand {
    std::vector<fs::path> files;  ///< the inputs, and then the list
    std::vector<fs::path> masks;
    std::vector<std::string> states;
    fs::path output, sheet;
    bool as_states = false;
    std::optional<cm::DyeModel> model;
    bool linear = false;
    bool premultiplied = false;
    unsigned jobs = 0;

    void run() const;
};

struct ComposeCommand {
    std::vector<std::vector<std::string>> layers;  ///< each an image, a matrix and perhaps a blend
    std::optional<std::string> name;
    fs::path output;

    void run() const;
};

struct StatesCommand {
    fs::path input;

    void run() const;
};

struct FitCommand {
    fs::path before, after, mask, comparison;
    std::optional<cm::DyeModel> model;
    int regions = 0;
    std::vector<int> crop;  ///< none, or x, y, width and height

    void run() const;
};

struct ShowCommand {
    std::vector<std::string> texts;  ///< a matrix, or a mask's colours
    std::string form;
    std::optional<cm::DyeModel> model;
    bool linear = false;
    cm::ShaderOptions shader;
    bool has_shader_options = false;

    void run() const;
};

}  // namespace tool
