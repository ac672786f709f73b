// Loads and stores: four channels of one type, in any order, to planes and back.
#pragma once

#include "precision.hpp"

namespace COLORMATRIX_DETAIL {

template <ChannelType Type>
struct Load {
    Planes in_memory_order;
    Image image;
};

/// Integers are rounded to nearest, and must round to within their range.
template <ChannelType Type>
struct Store {
    Planes in_memory_order;
};

/// Orders the stores that went past the cache before later ones.
struct EndStreaming {};

/// Sets a plane to one value.
struct Fill {
    Plane plane;
    Number value;
};

struct Copy {
    Planes from, to;
};

}  // namespace COLORMATRIX_DETAIL

#define COLORMATRIX_KERNELS "../ops/memory.inl"
#include "../simd/each_isa.inl"

namespace COLORMATRIX_DETAIL {

template <ChannelType Type>
void add_load_op(Program& program, const Planes& planes, Image image) {
    program.add<RunsOn::floats_always>(Load<Type>{planes, image});
}

template <ChannelType Type>
void add_store_op(Program& program, const Planes& planes) {
    program.add<RunsOn::floats_always>(Store<Type>{planes});
}

/// Gives the format's own values, with any padding in alpha's plane. A grey is one plane for all three colours.
inline Pixels add_load(Program& program, void (*add_op)(Program&, const Planes&, Image), const Format& format,
                       Image image, const Planes& planes) {
    add_op(program, planes, image);
    program.add<RunsOn::doubles_only>(Widen{planes});
    const std::uint8_t* const place = format.position;
    return {{planes[place[0]], planes[place[1]], planes[place[2]], planes[place[3]]},
            {},
            !format.is_float(),
            !format.is_float()};
}

/// Requires four different planes.
inline void add_store(Program& program, void (*add_op)(Program&, const Planes&), const Format& format,
                      const Planes& planes) {
    program.add<RunsOn::doubles_only>(Narrow{planes});
    const std::uint8_t* const channel = format.channel_at;
    add_op(program, {planes[channel[0]], planes[channel[1]], planes[channel[2]], planes[channel[3]]});
}

}  // namespace COLORMATRIX_DETAIL
