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
    std::vector<std::string> inputs;
    std::string output;
    bool in_place = false;
    bool linear = false;
    bool premultiplied = false;
    unsigned jobs = 0;

    void run() const;
};

struct DyeCommand {
    std::string texture, mask;
    std::vector<std::string> colors;
    std::string output;
    bool in_place = false;
    bool premultiplied = false;
    std::optional<cm::DyeModel> model;

    void run() const;
};

struct VariantsCommand {
    std::string input, list, folder, mask, sheet;
    std::optional<cm::DyeModel> model;
    bool linear = false;
    bool premultiplied = false;
    unsigned jobs = 0;

    void run() const;
};

struct FitCommand {
    std::string before, after, mask, comparison;
    std::optional<cm::DyeModel> model;
    int regions = 0;

    void run() const;
};

struct ShowCommand {
    std::string matrix, form;

    void run() const;
};

}  // namespace tool
