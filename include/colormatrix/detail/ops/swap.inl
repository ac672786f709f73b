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
        const Ints alpha = splat(alpha_code_bits), colors = splat(~alpha_code_bits);
        Ints is_open = splat(0), is_exact = splat(0);
        const Ints masks = replaced(bit_and(pixels, colors), 0, table_.open_count, bit_or(pixels, alpha), is_open);
        const Ints swapped =
            replaced(pixels, table_.open_count, table_.count, bit_and(masks, bit_or(pixels, colors)), is_exact);
        return {swapped, bit_or(is_open, is_exact), bit_or(is_exact, equal_32(bit_and(masks, alpha), splat(0)))};
    }

private:
    /// For each lane, the `to` of the pair that has its key, or else `otherwise`. It marks the former in `found`.
    COLORMATRIX_VECTOR Ints replaced(Ints keys, int first, int end, Ints otherwise, Ints& found) const {
        if (COLORMATRIX_RARELY(table_.slots != nullptr && end - first > static_cast<int>(4 * lanes)))
            return looked_up(keys, first, end, otherwise, found);
        COLORMATRIX_UNROLL
        for (int i = first; i < end; ++i) {
            const Ints matches = equal_32(keys, splat(table_.pairs[i].from));
            otherwise = select_bytes(matches, splat(table_.pairs[i].to), otherwise);
            found = bit_or(found, matches);
        }
        return otherwise;
    }

    COLORMATRIX_VECTOR Ints looked_up(Ints keys, int first, int end, Ints otherwise, Ints& found) const {
        std::uint32_t numbers[lanes], values[lanes];
        store(reinterpret_cast<Byte*>(numbers), keys);
        for (unsigned lane = 0; lane < lanes; ++lane) {
            numbers[lane] = table_.find(numbers[lane], first, end);
            values[lane] = table_.pairs[larger(numbers[lane], 1U) - 1].to;
        }
        found = less_i32(splat(0), load(bytes_of(numbers)));
        return select_bytes(found, load(bytes_of(values)), otherwise);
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
