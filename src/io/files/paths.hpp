// Paths as text. They may be URLs or lie inside a zip, so std::filesystem does not apply.
#pragma once

#include <string>
#include <string_view>

#include "core/result.hpp"

namespace mirrorball {

/// What follows the last slash, less a URL's query.
std::string_view fileName(std::string_view path);
/// What precedes fileName: empty, or ending in a slash.
std::string folderOf(std::string_view path);
/// `path` as the start of the paths inside it.
std::string asFolder(std::string_view path);
/// In lower case, with its dot; empty if there is none.
std::string extension(std::string_view path);
/// The file's name less its extension.
std::string_view stem(std::string_view path);

/// Starts with a slash, a drive or a URL's scheme.
bool isAbsolute(std::string_view path);
/// Has neither a folder nor an extension, as the names of built-in things do not.
inline bool isBareName(std::string_view path) {
  return path.find_first_of("./\\") == std::string_view::npos;
}
inline bool isWebAddress(std::string_view path) {
  return path.starts_with("https://") || path.starts_with("http://");
}
/// With forward slashes, and without the "." and ".." that can be taken out.
std::string normalPath(std::string_view path);

inline Failure errorIn(std::string_view path, std::string_view cause) {
  return failure(std::string(path) + ": " + std::string(cause));
}

}  // namespace mirrorball
