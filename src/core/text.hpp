// Wording that error messages share.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/result.hpp"

namespace mirrorball {

/// The candidate that the fewest edits turn `name` into.
std::string_view nearestName(std::string_view name, std::span<const std::string_view> candidates);

/// Whether `name` looks like a slip for a candidate: at most one edit for every three letters.
bool isNearMiss(std::string_view name, std::span<const std::string_view> candidates);

/// `unknown setting "exposre"; did you mean "exposure"?`, where `kind` is "setting".
Failure unknownName(std::string_view kind, std::string_view name,
                    std::span<const std::string_view> candidates);

/// The shortest text, to seven digits, that reads back as the number: 0.3, 45, 1e-06.
std::string numberText(double number);

}  // namespace mirrorball
