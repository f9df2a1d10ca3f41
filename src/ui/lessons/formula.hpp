// The everyday part of TeX, as the native window sets it. The page has Temml, which knows all of
// it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mirrorball::ui {

struct FormulaPart {
  enum class Kind : std::uint8_t {
    Row,
    Variable,
    Name,  ///< Upright: sin, max, \text{...}.
    Bold,
    Number,
    Operator,
    Space,
    Fraction,     ///< Numerator, denominator.
    Root,         ///< What is under the sign.
    Subscript,    ///< Base, subscript.
    Superscript,  ///< Base, superscript.
    Scripts,      ///< Base, subscript, superscript.
  };

  Kind kind = Kind::Row;
  std::string text;
  std::vector<FormulaPart> children;
};

/// Nothing if it needs more than these parts. Its TeX is then shown as it is.
std::optional<FormulaPart> parseFormula(std::string_view tex);

}  // namespace mirrorball::ui
