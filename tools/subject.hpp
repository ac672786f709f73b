// An image that is about to be recoloured: all of it, or some of a DMI's states, and perhaps through a mask.
#pragma once

#include "codecs/dmi_sheet.hpp"
#include "image_file.hpp"

namespace tool {

class Subject {
public:
    /// `states` and `mask_path` may be empty. The mask has the size of the image, or of the chosen states as FILE#STATE
    /// gives them.
    Subject(fs::path its_path, Image loaded, const std::vector<std::string>& states, const fs::path& mask_path,
            bool premultiplied);

    /// What is to be recoloured, in place or not.
    const Image& part() const { return selection ? chosen_ : image; }
    Image& part() { return selection ? chosen_ : image; }

    /// The whole image, with this for its part.
    Image with_part(Image recolored) const;

    /// The same once the part has been recoloured in place, with no copy.
    Image take();

    fs::path path;
    Image image;
    Image mask;  ///< for the part
    std::optional<codecs::DmiSelection> selection;

private:
    Image chosen_;
};

}  // namespace tool
