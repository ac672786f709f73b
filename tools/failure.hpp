// The tool's two kinds of error. Their messages are for the user, and name the file and the cause.
#pragma once

#include <colormatrix/result.hpp>
#include <filesystem>
#include <stdexcept>

#include "codecs/error.hpp"

namespace tool {

namespace cm = colormatrix;
namespace fs = std::filesystem;

/// The work could not be done: exit status 1.
struct Failure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The command line is wrong: exit status 2.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

template <class T>
void require(const cm::Result<T>& result) {
    if (!result) throw Failure(result.error().message);
}

/// Runs `work`, and puts the file's name in front of whatever goes wrong.
template <class Work>
auto about(const fs::path& file, const Work& work) {
    try {
        return work();
    } catch (const Failure& failure) {
        throw Failure(file.u8string() + ": " + failure.what());
    } catch (const codecs::Error& error) {
        throw Failure(file.u8string() + ": " + error.what());
    } catch (const std::bad_alloc&) {
        throw Failure(file.u8string() + ": not enough memory");
    }
}

}  // namespace tool
