// What the readers of text formats share.
#pragma once

#include <string>
#include <string_view>

#include "core/result.hpp"

namespace mirrorball {

/// ASCII letters only.
std::string lowerCase(std::string_view text);
std::string_view trimmed(std::string_view text);

/// A file's first bytes without their byte-order mark, or why they are not text that can be read.
Result<std::string_view> plainText(std::string_view path, std::string_view bytes);

}  // namespace mirrorball
