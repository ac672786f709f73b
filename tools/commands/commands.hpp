// The five commands, as main.cpp fills them in from the command line. Each throws Failure or UsageError.
#pragma once

#include <colormatrix/dye.hpp>
#include <optional>
#include <string>
#include <vector>

#include "failure.hpp"

namespace tool {

/// In the order of cm::DyeModel.
inline const std::vector<std::string> model_names{"keystone", "shaded", "color"};

struct ApplyCommand {
    std::string matrix;
    std::vector<fs::path> inputs;
    fs::path output;
    bool in_place = false;
    bool linear = false;
    bool premultiplied = false;
    unsigned jobs = 0;

    void run() const;
};

struct DyeCommand {
    fs::path texture, mask;
    std::vector<std::string> colors;
    fs::path output;
    bool in_place = false;
    bool premultiplied = false;
    std::optional<cm::DyeModel> model;

    void run() const;
};

struct VariantsCommand {
    fs::path input, list, folder, mask, sheet;
    std::optional<cm::DyeModel> model;
    bool linear = false;
    bool premultiplied = false;
    unsigned jobs = 0;

    void run() const;
};

struct FitCommand {
    fs::path before, after, mask, comparison;
    std::optional<cm::DyeModel> model;
    int regions = 0;

    void run() const;
};

struct ShowCommand {
    std::string matrix, form;

    void run() const;
};

}  // namespace tool
