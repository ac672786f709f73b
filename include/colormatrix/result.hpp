// How failure is reported: by value, never by exception, and in release builds too.
#pragma once

#include <cstdlib>

#include "detail/base/linkage.hpp"

namespace colormatrix {

enum class ErrorCode {
    not_finite,        ///< an entry or colour is NaN or infinite
    out_of_range,      ///< a value is past its limit, or a name or form cannot be used
    singular,          ///< no inverse exists
    bad_view,          ///< null pixels, a negative size, or a stride shorter than a row
    size_mismatch,     ///< the images differ in width or height
    partial_overlap,   ///< the target shares memory with an input without being that input
    too_many_stages,   ///< a chain is too long
    bad_region_count,  ///< no dye, or more dyes than the mask has channels
    not_visible,       ///< the images do not show what a fit needs
};

struct Error {
    ErrorCode code{};
    const char* message = "";  ///< a static sentence that names the cause
};

/// A value, or the reason why there is none.
template <class T, class E = Error>
class [[nodiscard]] Result {
public:
    COLORMATRIX_API constexpr Result(const T& value) : value_(value), ok_(true) {}
    COLORMATRIX_API constexpr Result(const E& error) : error_(error) {}

    COLORMATRIX_PURE constexpr explicit operator bool() const { return ok_; }

    /// Dereferencing a failure fails the build in a constant expression, and aborts at run time.
    COLORMATRIX_PURE constexpr const T& operator*() const {
        if (!ok_) dereferenced_a_failed_result();
        return value_;
    }
    COLORMATRIX_PURE constexpr const T* operator->() const { return &**this; }

    /// Meaningful only after a failure.
    COLORMATRIX_PURE constexpr const E& error() const { return error_; }

private:
    [[noreturn]] static void dereferenced_a_failed_result() { std::abort(); }

    T value_{};
    E error_{};
    bool ok_ = false;
};

/// Success, or the reason why nothing was done.
template <>
class [[nodiscard]] Result<void> {
public:
    COLORMATRIX_API constexpr Result() : ok_(true) {}
    COLORMATRIX_API constexpr Result(const Error& error) : error_(error), ok_(false) {}

    COLORMATRIX_PURE constexpr explicit operator bool() const { return ok_; }
    COLORMATRIX_PURE constexpr const Error& error() const { return error_; }

    /// For a call that fails only if the program is wrong.
    COLORMATRIX_API void or_abort() const {
        if (!ok_) std::abort();
    }

private:
    Error error_{};
    bool ok_;
};

}  // namespace colormatrix
