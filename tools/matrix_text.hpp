// MATRIX and COLOR, as the user typed them.
#pragma once

#include <colormatrix/chain.hpp>
#include <colormatrix/dye.hpp>
#include <list>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "failure.hpp"

namespace tool {

/// Reads arguments that may be `@file`, and remembers those files, as they are inputs too. Each is read once, as it may
/// be a pipe. Copies share them, so threads may use copies for arguments that have been read before. Throws UsageError.
class MatrixReader {
public:
    /// Files are found from `folder`.
    explicit MatrixReader(fs::path folder = {}) : folder_(std::move(folder)) {}

    cm::Chain chain(const std::string& argument, bool linear = false);

    /// One to four colours. Under the keystone model, each may be any MATRIX, and under color a CSS filter list. The
    /// dyes point into this reader.
    cm::Dyes dyes(const std::vector<std::string>& arguments, cm::DyeModel model);

    /// The argument itself, or what its file holds.
    std::string text_of(const std::string& argument);

    std::vector<fs::path> files() const;

private:
    using Texts = std::map<fs::path, std::string>;

    /// Empty unless the argument names one.
    fs::path file_of(const std::string& argument) const;

    template <class Parser>
    auto read(const std::string& argument, const Parser& parser);

    fs::path folder_;
    std::shared_ptr<Texts> texts_ = std::make_shared<Texts>();
    std::list<cm::Chain> chains_;
};

}  // namespace tool
