// All that the playground does with colours and files, on the tool's own code. bindings.cpp hands it to the page.
// Functions throw what the tool's do, and leave the engine as it was.
#pragma once

#include <colormatrix/shader_options.hpp>
#include <optional>

#include "comparison.hpp"
#include "dye_text.hpp"

namespace playground {

namespace cm = colormatrix;
using tool::Image;

/// Text that does not read. `field` is its region, or 0.
struct TextError : std::runtime_error {
    TextError(const cm::ParseError& error, const std::string& text, std::size_t its_field)
        : std::runtime_error(error.message), before(text.substr(0, error.offset)), field(its_field) {}

    std::string before;  ///< the text up to the fault
    std::size_t field;
};

struct Region {
    std::string text, model;
};

struct Match {
    std::vector<Region> regions;  ///< none unless it is trustworthy
    std::string summary;
    tool::Comparison comparison;
};

class Engine {
public:
    /// A mask of another size is dropped.
    void open_image(std::string file);
    /// Gives how many regions it seems to mark.
    int open_mask(std::string file);
    void drop_mask() { mask_.reset(); }

    const Image& image() const { return image_; }
    bool has_mask() const { return mask_.has_value(); }

    /// Each makes `result()`.
    void apply(const std::string& text, bool linear);
    void dye(const std::vector<Region>& regions);
    const Image& result() const { return result_; }

    /// Of the last recolouring.
    std::string form(const std::string& name, const cm::ShaderOptions& options) const;
    /// In the format that the image came in, or as a PNG where that cannot hold the result. It says which.
    std::pair<std::string, bool> result_file() const;

    std::vector<Match> fit(std::string screenshot, const std::function<void(double)>& progress) const;

private:
    Image image_, result_;
    std::optional<Image> mask_;

    std::string text_;
    cm::Chain chain_;
    cm::Dyes dyes_;  ///< none if the chain came last
    std::list<cm::Chain> dyes_chains_;
};

}  // namespace playground
