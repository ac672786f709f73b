#include <iomanip>
#include <iostream>

#include "commands.hpp"
#include "image_file.hpp"
#include "state_names.hpp"

namespace tool {

void StatesCommand::run() const {
    const Image image = load_image(input);
    const codecs::DmiDescription description = about(input, [&] { return codecs::states_of(image); });
    std::cout << "cells of " << description.cell_width << 'x' << description.cell_height << "\ndirs frames state\n";
    for (const codecs::DmiState& state : description.states) {
        std::cout << std::setw(4) << state.dirs << std::setw(7) << state.frames << ' ' << shown_name(state.name)
                  << (state.is_for_movement() ? " (movement)\n" : "\n");
    }
}

}  // namespace tool
