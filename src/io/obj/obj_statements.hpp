// An OBJ file as a series of statements. Each is a line, or several joined by backslashes.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/text_scan.hpp"
#include "io/files/files.hpp"

namespace mirrorball {

struct ObjStatement {
  std::string_view keyword;    ///< Empty for a blank line.
  std::string_view arguments;  ///< With the blanks before them, and any comment after.
  std::size_t line = 0;        ///< Where it starts, counted from 1.
};

/// Goes through a file's statements, holding one piece of it at a time.
class ObjStatements {
 public:
  ObjStatements(const std::string& path, OpenFile& file) : path_(path), file_(file) {}

  bool hasNextPiece() const { return offset_ < file_.size(); }
  Result<> readNextPiece();
  /// The share of the file up to the end of the present piece.
  float share() const { return static_cast<float>(offset_) / static_cast<float>(file_.size()); }

  /// Within the present piece.
  bool hasNext() const { return !rest_.empty(); }
  /// It lasts until the next call.
  [[gnu::always_inline]] ObjStatement next() {
    const std::size_t firstLine = ++line_;
    std::string_view text = takeLine(rest_);
    while (!text.empty() && isBlank(text.front())) text.remove_prefix(1);
    while (!text.empty() && isBlank(text.back())) text.remove_suffix(1);
    if (!text.empty() && text.back() == '\\' && text.front() != '#') text = joinLines(text);
    std::size_t length = 0;
    while (length < text.size() && !isBlank(text[length])) ++length;
    return {{text.data(), length}, {text.data() + length, text.size() - length}, firstLine};
  }

 private:
  std::string_view joinLines(std::string_view first);

  const std::string& path_;
  OpenFile& file_;
  std::size_t offset_ = 0;
  std::size_t line_ = 0;
  std::string_view rest_;
  std::string joined_;
};

}  // namespace mirrorball
