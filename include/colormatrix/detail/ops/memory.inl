namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

template <ChannelType Type>
constexpr std::size_t channel_size = Type == ChannelType::uint8     ? 1
                                     : Type == ChannelType::float32 ? 4
                                                                    : 2;

template <ChannelType Type>
COLORMATRIX_VECTOR Floats to_value(Ints channel) {
    if constexpr (Type == ChannelType::float16) return {from_half_floats(channel)};
    return {Type == ChannelType::float32 ? bits_as_floats(channel) : to_floats(channel)};
}

template <ChannelType Type>
COLORMATRIX_VECTOR Ints from_value(Floats value) {
    if constexpr (Type == ChannelType::float16) return to_half_floats(value.raw);
    return Type == ChannelType::float32 ? floats_as_bits(value.raw) : nearest(value.raw);
}

/// Each channel's bits, one pixel to a lane.
struct Channels {
    Ints first, second, third, fourth;
};

COLORMATRIX_VECTOR Channels split_bytes(Ints pixels) {
    return {bit_and(pixels, splat(255)), shuffle(pixels, each_lane(four_bytes(1, no_byte, no_byte, no_byte))),
            shuffle(pixels, each_lane(four_bytes(2, no_byte, no_byte, no_byte))), shift_right_u32<24>(pixels)};
}

COLORMATRIX_VECTOR Ints joined_bytes(const Channels& c) {
    return shuffle(pack_u8(pack_u16(c.first, c.second), pack_u16(c.third, c.fourth)), from_planes());
}

template <std::size_t ChannelSize>
COLORMATRIX_VECTOR Channels read_channels(const Byte* from) {
    const Ints start = pinned(load(from));
    if constexpr (ChannelSize == 1) {
        return split_bytes(start);
    } else {
        const Ints next = pinned(load(from + vector_size));
        const Ints even = even_lanes(start, next), odd = odd_lanes(start, next);
        if constexpr (ChannelSize == 2) {
            return {bit_and(even, splat(0xffff)), shift_right_u32<16>(even), bit_and(odd, splat(0xffff)),
                    shift_right_u32<16>(odd)};
        }
        const Ints third = pinned(load(from + 2 * vector_size)), fourth = pinned(load(from + 3 * vector_size));
        const Ints later_even = even_lanes(third, fourth), later_odd = odd_lanes(third, fourth);
        return {even_lanes(even, later_even), even_lanes(odd, later_odd), odd_lanes(even, later_even),
                odd_lanes(odd, later_odd)};
    }
}

COLORMATRIX_VECTOR void write_zipped(Byte* to, Ints even, Ints odd, bool streaming) {
    const Ints first = zip_first(even, odd), second = zip_second(even, odd);
    COLORMATRIX_RARELY(streaming) ? stream(to, first) : store(to, first);
    COLORMATRIX_RARELY(streaming) ? stream(to + vector_size, second) : store(to + vector_size, second);
}

template <std::size_t ChannelSize>
COLORMATRIX_VECTOR void write_channels(Byte* to, const Channels& c, bool streaming) {
    if constexpr (ChannelSize == 1) {
        store(to, joined_bytes(c));
    } else if constexpr (ChannelSize == 2) {
        write_zipped(to, bit_or(c.first, shift_left_32<16>(c.second)), bit_or(c.third, shift_left_32<16>(c.fourth)),
                     streaming);
    } else {
        write_zipped(to, zip_first(c.first, c.third), zip_first(c.second, c.fourth), streaming);
        write_zipped(to + 2 * vector_size, zip_second(c.first, c.third), zip_second(c.second, c.fourth), streaming);
    }
}

template <ChannelType Type>
COLORMATRIX_KERNEL void run(Isa /*isa*/, const Load<Type>& op, const Block& block) {
    Planes out = op.in_memory_order;
    const Byte* const pixels = block.pixels[static_cast<int>(op.image)];
    for (Place<Floats> at(block); at; ++at) {
        const Byte* const from = pixels + channel_size<Type> * at.offset();
        Channels channels = read_channels<channel_size<Type>>(from);
        at.set(out.r, to_value<Type>(channels.first));
        at.set(out.g, to_value<Type>(channels.second));
        at.set(out.b, to_value<Type>(channels.third));
        at.set(out.a, to_value<Type>(channels.fourth));
    }
}

template <ChannelType Type>
COLORMATRIX_KERNEL void run(Isa /*isa*/, const Store<Type>& op, const Block& block) {
    Planes in = op.in_memory_order;
    Byte* const pixels = block.pixels[static_cast<int>(Image::target)];
    const bool streaming = block.streaming;
    for (Place<Floats> at(block); at; ++at) {
        Channels channels{from_value<Type>(at.get(in.r)), from_value<Type>(at.get(in.g)),
                          from_value<Type>(at.get(in.b)), from_value<Type>(at.get(in.a))};
        write_channels<channel_size<Type>>(pixels + channel_size<Type> * at.offset(), channels, streaming);
    }
}

template <class Scalar>
void run(Isa /*isa*/, const Copy& op, const Block& block, Scalar /*precision*/) {
    for (int channel = 0; channel < 4; ++channel)
        std::memcpy(op.to[channel], op.from[channel], block.count * sizeof(Scalar));
}

COLORMATRIX_KERNEL inline void run(Isa /*isa*/, EndStreaming /*op*/) { end_streaming(); }

template <class Scalar, class Reals = RealsOf<Scalar>>
COLORMATRIX_KERNEL void run(Isa /*isa*/, const Fill& op, const Block& block, Scalar /*precision*/) {
    Byte* const plane = op.plane;
    auto value = constant<Reals>(op.value);
    for (Place<Reals> at(block); at; ++at) at.set(plane, value);
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
