// A value or the reason there is none. The page is built without exceptions.
#pragma once

#include <expected>
#include <string>
#include <utility>

namespace mirrorball {

/// A sentence for the user that names the file, if there is one, and the cause.
struct Error {
  std::string message;
};

template <typename T = void>
using Result = std::expected<T, Error>;

/// Converts to a failed Result of any type.
using Failure = std::unexpected<Error>;

inline Failure failure(Error error) { return Failure(std::move(error)); }
inline Failure failure(std::string message) { return failure(Error{std::move(message)}); }

}  // namespace mirrorball
