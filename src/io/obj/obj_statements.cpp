#include "io/obj/obj_statements.hpp"

#include <algorithm>
#include <cstddef>
#include <string_view>

#include "io/files/plain_text.hpp"

namespace mirrorball {
namespace {

/// Small enough to stay in the processor's cache between being read and being parsed.
constexpr std::size_t kPieceBytes = std::size_t{256} << 10U;

/// Up to the last LF that surely ends a statement, or 0 if there is none.
std::size_t lengthOfWholeStatements(std::string_view text) {
  for (std::size_t end = text.rfind('\n'); end != std::string_view::npos;) {
    const std::string_view before = text.substr(0, end);
    const std::size_t last = before.find_last_not_of(" \t\r");
    if (last == std::string_view::npos || before[last] != '\\') return end + 1;
    end = before.rfind('\n');
  }
  return 0;
}

}  // namespace

Result<> ObjStatements::readNextPiece() {
  const std::size_t left = file_.size() - offset_;
  for (std::size_t count = kPieceBytes;; count *= 2) {  // Until it holds a whole statement.
    const Result<std::string_view> piece = file_.piece(offset_, std::min(count, left));
    if (!piece) return failure(piece.error());
    const Result<std::string_view> text = offset_ == 0 ? plainText(path_, *piece) : piece;
    if (!text) return failure(text.error());
    rest_ = count >= left ? *text : text->substr(0, lengthOfWholeStatements(*text));
    if (count >= left || !rest_.empty()) {
      const std::size_t byteOrderMark = piece->size() - text->size();
      offset_ += byteOrderMark + rest_.size();
      return {};
    }
  }
}

std::string_view ObjStatements::joinLines(std::string_view first) {
  joined_ = first;
  while (joined_.ends_with('\\')) {
    joined_.back() = ' ';
    joined_ += trimmed(takeLine(rest_));
    ++line_;
  }
  return trimmed(joined_);
}

}  // namespace mirrorball
