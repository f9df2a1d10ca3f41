// Well-known types of file that Mirrorball does not read, so that a refusal can say what the file
// is and what to save it as.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace mirrorball {

/// The cause for a refusal, or nothing if the type is not among them. It goes by the file's first
/// bytes, which may be left out, and then by its extension.
std::optional<std::string> unreadFormat(std::string_view path, std::string_view bytes = {});

/// By its extension alone.
bool isUnreadModel(std::string_view path);

}  // namespace mirrorball
