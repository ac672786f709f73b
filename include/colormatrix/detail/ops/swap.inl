namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

/// A template, so that only a caller with a chain compiles it.
template <class Table>
class Swapper {
public:
    struct Matches {
        Ints pixels;      ///< RGBA8, swapped or as they were
        Ints is_matched;  ///< all ones where a pair matched
        Ints sets_alpha;  ///< and where that one decides alpha
    };

    COLORMATRIX_VECTOR explicit Swapper(const Table& table) : table_(table) {}

    COLORMATRIX_VECTOR Matches operator()(Ints pixels) const {
        return table_.slots == nullptr || table_.count <= static_cast<int>(4 * lanes) ? compared(pixels)
                                                                                      : looked_up(pixels);
    }

private:
    COLORMATRIX_VECTOR Matches compared(Ints pixels) const {
        const Ints colors = bit_and(pixels, splat(~alpha_code_bits));
        Matches out{bit_or(pixels, splat(alpha_code_bits)), splat(0), splat(0)};
        for (int i = 0; i < table_.open_count; ++i) {
            const Ints matches = equal_32(colors, splat(table_.pairs[i].from));
            out.pixels = select_bytes(matches, splat(table_.pairs[i].to), out.pixels);
            out.is_matched = bit_or(out.is_matched, matches);
        }
        out.sets_alpha = equal_32(bit_and(out.pixels, splat(alpha_code_bits)), splat(0));
        out.pixels = bit_and(out.pixels, bit_or(pixels, splat(~alpha_code_bits)));
        for (int i = table_.open_count; i < table_.count; ++i) {
            const Ints matches = equal_32(pixels, splat(table_.pairs[i].from));
            out.pixels = select_bytes(matches, splat(table_.pairs[i].to), out.pixels);
            out.sets_alpha = bit_or(out.sets_alpha, matches);
        }
        return {out.pixels, bit_or(out.is_matched, out.sets_alpha), out.sets_alpha};
    }

    COLORMATRIX_VECTOR Matches looked_up(Ints pixels) const {
        std::uint32_t codes[lanes], is_matched[lanes], sets_alpha[lanes];
        store(reinterpret_cast<Byte*>(codes), pixels);
        for (unsigned lane = 0; lane < lanes; ++lane) {
            const SwappedCodes* const exact = table_.find(codes[lane], table_.open_count, table_.count);
            const SwappedCodes* const pair =
                exact != nullptr ? exact : table_.find(codes[lane] & ~alpha_code_bits, 0, table_.open_count);
            is_matched[lane] = pair != nullptr ? UINT32_MAX : 0;
            sets_alpha[lane] = exact != nullptr || (pair != nullptr && pair->to >> 24U == 0) ? UINT32_MAX : 0;
            if (pair != nullptr) codes[lane] = pair->to & (sets_alpha[lane] | codes[lane] | ~alpha_code_bits);
        }
        return {load(bytes_of(codes)), load(bytes_of(is_matched)), load(bytes_of(sets_alpha))};
    }

    Table table_;
};

template <>
class ByteFunction<Swap> {
public:
    COLORMATRIX_VECTOR explicit ByteFunction(const Swap& op) : swapper_(op) {}
    COLORMATRIX_VECTOR Ints operator()(Ints pixels) const { return swapper_(pixels).pixels; }

private:
    Swapper<Swap> swapper_;
};

/// What is not swapped keeps its full precision.
template <class Reals>
class PixelFunction<Swap, Reals> {
public:
    COLORMATRIX_VECTOR explicit PixelFunction(const Swap& op)
        : swapper_(op),
          top_(all(op.top)),
          to_codes_(all(255.0F) / all(op.top)),
          from_codes_(all(op.top) / all(255.0F)) {}

    COLORMATRIX_VECTOR Rgba<Reals> operator()(const Rgba<Reals>& p) const {
        auto swapped = swapper_(joined_bytes({code(p.r), code(p.g), code(p.b), code(p.a)}));
        Channels codes = split_bytes(swapped.pixels);
        return {chosen(swapped.is_matched, codes.first, p.r), chosen(swapped.is_matched, codes.second, p.g),
                chosen(swapped.is_matched, codes.third, p.b), chosen(swapped.sets_alpha, codes.fourth, p.a)};
    }

private:
    COLORMATRIX_VECTOR Ints code(Reals value) const { return nearest((value * to_codes_ + all(tie_margin)).raw); }

    COLORMATRIX_VECTOR Reals chosen(Ints where, Ints codes, Reals otherwise) const {
        Reals value = at_most(Reals{to_floats(codes)} * from_codes_, top_);
        return {bits_as_floats(select_bytes(where, floats_as_bits(value.raw), floats_as_bits(otherwise.raw)))};
    }

    Swapper<Swap> swapper_;
    Reals top_, to_codes_, from_codes_;
};

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
