// The library's pixel functions on the tool's images. The target is the source, or is `blank_like` it.
#pragma once

#include <colormatrix/chain.hpp>
#include <colormatrix/dye.hpp>

#include "image_file.hpp"

namespace tool {

/// Takes the user's word on whether alpha is premultiplied. Throws if the file says that it is and the user does not.
void set_alpha_mode(Image& image, bool premultiplied);

/// Where a file's values are linear already, stages for linear light act on them as they are.
cm::Chain for_transfer(const cm::Chain& chain, const Image& image);

/// Of a palette image, only the palette changes.
void apply_chain(const cm::Chain& chain, const Image& source, Image& target);

/// Throws if the mask's size is not the texture's.
void require_size(const fs::path& path, const Image& mask, const Image& texture);

/// Throws if the mask has fewer channels than there are regions.
void require_channels(const Image& mask, int regions);

/// Requires real pixels.
void apply_dyes(const cm::Dyes& dyes, const Image& texture, const Image& mask, Image& target);

}  // namespace tool
