// How a codec fails. Messages are for the user: they name the cause, and the caller adds the file.
#pragma once

#include <stdexcept>

namespace codecs {

struct Error : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The bytes end too soon. More of the same file might do.
struct CutShort : Error {
    CutShort() : Error("damaged: the file is cut short") {}
};

/// Past a stated limit.
struct TooLarge : Error {
    using Error::Error;
};

}  // namespace codecs
