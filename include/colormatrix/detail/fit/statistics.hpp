// Means and quantiles.
#pragma once

#include <algorithm>
#include <vector>

#include "../base/linkage.hpp"

namespace COLORMATRIX_DETAIL {

template <class T>
constexpr T square(T value) {
    return value * value;
}

/// The value that a share of them lies below, or 0 if there are none.
inline float quantile(std::vector<float> values, double share) {
    if (values.empty()) return 0;
    const auto place = values.begin() + static_cast<std::ptrdiff_t>(static_cast<double>(values.size()) * share);
    std::nth_element(values.begin(), place, values.end());
    return *place;
}

inline float median(std::vector<float> values) { return quantile(std::move(values), 0.5); }

/// A weighted mean, which is zero while there is nothing in it.
template <class T = float>
struct Mean {
    T sum{};
    float weight = 0;

    void add(const T& value, float its_weight) {
        sum += value * its_weight;
        weight += its_weight;
    }
    T value() const { return weight > 0 ? sum * (1 / weight) : T{}; }
};

}  // namespace COLORMATRIX_DETAIL
