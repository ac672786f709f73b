// MATRIX and COLOR, as the user typed them.
#pragma once

#include <colormatrix/chain.hpp>
#include <colormatrix/dye.hpp>
#include <list>
#include <string>
#include <vector>

#include "failure.hpp"

namespace tool {

/// Reads arguments that may be `@file`, and remembers those files, as they are inputs too. Throws UsageError.
class MatrixReader {
public:
    /// Files are found from `folder`.
    explicit MatrixReader(fs::path folder = {}) : folder_(std::move(folder)) {}

    cm::Chain chain(const std::string& argument, bool linear = false);

    /// One to four colours. Under the keystone model, each may be any MATRIX. The dyes point into this reader.
    cm::Dyes dyes(const std::vector<std::string>& arguments, cm::DyeModel model);

    const std::vector<fs::path>& files() const { return files_; }

private:
    template <class Parser>
    auto read(const std::string& argument, const Parser& parser);

    fs::path folder_;
    std::vector<fs::path> files_;
    std::list<cm::Chain> chains_;
};

}  // namespace tool
