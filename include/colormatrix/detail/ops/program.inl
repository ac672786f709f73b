// How ops reach their planes. Kernels copy their op first, so that their stores cannot be thought to change it.
namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

template <class Scalar>
using RealsOf = std::conditional_t<std::is_same_v<Scalar, float>, Floats, Doubles>;

template <class Reals>
struct Rgba {
    Reals r, g, b, a;
};

template <class Reals>
COLORMATRIX_VECTOR Reals constant(const Number& number) {
    if constexpr (std::is_same_v<Reals, Floats>) {
        return all(number.quick);
    } else {
        return all(number.precise);
    }
}

/// One vector's place in the planes. A loop over a block is `for (Place<Reals> at(block); at; ++at)`.
template <class Reals>
class Place {
public:
    COLORMATRIX_VECTOR explicit Place(const Block& block) : end_(block.count * sizeof(typename Reals::Scalar)) {}

    COLORMATRIX_VECTOR explicit operator bool() const { return offset_ != end_; }
    COLORMATRIX_VECTOR void operator++() { offset_ += sizeof(Reals); }
    COLORMATRIX_VECTOR std::size_t offset() const { return offset_; }

    COLORMATRIX_VECTOR Reals get(const Byte* plane) const {
        Reals values;
        load_reals(plane + offset_, values.raw);
        return {pinned(values.raw)};  // or GCC would load it again for each use
    }
    COLORMATRIX_VECTOR void set(Plane plane, Reals values) const { store_reals(plane + offset_, values.raw); }

private:
    std::size_t offset_ = 0, end_;
};

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
