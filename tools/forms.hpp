// The forms that `show --as` prints, for the tool and the playground. Both functions throw Failure.
#pragma once

#include <colormatrix/dye.hpp>
#include <colormatrix/shader_options.hpp>

namespace tool {

namespace cm = colormatrix;

inline const std::vector<std::string> form_names{"byond", "svg",  "skia", "android", "css", "css-mask",
                                                 "glsl",  "hlsl", "wgsl", "godot",   "cpp"};

bool is_shader_form(const std::string& form);

/// `chain` is what `text` reads as, if there is a text.
std::string in_form(const std::string& form, const cm::Chain& chain, const std::string& text,
                    const cm::ShaderOptions& options);

/// Dyes have only shaders, and a filter list for each colour.
std::string in_form(const std::string& form, const cm::Dyes& dyes, const cm::ShaderOptions& options);

}  // namespace tool
