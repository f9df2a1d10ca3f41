// Zip archives, stored or deflated. Reference: PKWARE's APPNOTE.TXT, section 4.3.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "io/files/files.hpp"

namespace mirrorball {

bool isZip(std::string_view bytes);

/// The archive as a folder at `path`; a file is unpacked when it is read. Built-in files come from
/// `outer`, which must outlive the result.
Result<std::unique_ptr<Files>> openZip(Bytes archive, const std::string& path, Files& outer);

std::string writeZip(std::span<const NamedFile> files);

}  // namespace mirrorball
