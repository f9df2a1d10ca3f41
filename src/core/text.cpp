#include "core/text.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdio>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mirrorball {
namespace {

// Longer names are cut, which bounds both the search and the message.
constexpr std::size_t kLongestName = 80;

/// Counts letters added, dropped or changed, and neighbours swapped. Case does not count.
std::size_t editDistance(std::string_view from, std::string_view to) {
  const auto same = [&](std::size_t i, std::size_t j) {
    return std::tolower(static_cast<unsigned char>(from[i - 1])) == std::tolower(to[j - 1]);
  };
  std::vector<std::size_t> table((from.size() + 1) * (to.size() + 1));
  const auto cost = [&](std::size_t i, std::size_t j) -> std::size_t& {
    return table[i * (to.size() + 1) + j];
  };
  for (std::size_t i = 0; i <= from.size(); ++i) {
    for (std::size_t j = 0; j <= to.size(); ++j) {
      cost(i, j) = i + j;
      if (i == 0 || j == 0) continue;
      cost(i, j) = std::min(
          {cost(i - 1, j - 1) + (same(i, j) ? 0 : 1), cost(i - 1, j) + 1, cost(i, j - 1) + 1});
      const bool swapped = i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j);
      if (swapped) cost(i, j) = std::min(cost(i, j), cost(i - 2, j - 2) + 1);
    }
  }
  return table.back();
}

}  // namespace

std::string_view nearestName(std::string_view name, std::span<const std::string_view> candidates) {
  name = name.substr(0, kLongestName);
  // A candidate that starts with the name is nearer than its length suggests.
  const auto distance = [&](std::string_view candidate) {
    return name.size() > 2 && candidate.starts_with(name) ? 1 : editDistance(name, candidate);
  };
  const auto nearest = std::ranges::min_element(
      candidates, [&](auto a, auto b) { return distance(a) < distance(b); });
  return nearest == candidates.end() ? std::string_view() : *nearest;
}

bool isNearMiss(std::string_view name, std::span<const std::string_view> candidates) {
  name = name.substr(0, kLongestName);
  return std::ranges::any_of(candidates, [&](std::string_view candidate) {
    return editDistance(name, candidate) <= candidate.size() / 3;
  });
}

Failure unknownName(std::string_view kind, std::string_view name,
                    std::span<const std::string_view> candidates) {
  std::string message = "unknown ";
  message.append(kind).append(" \"").append(name.substr(0, kLongestName)).append("\"");
  if (!candidates.empty()) {
    message.append("; did you mean \"").append(nearestName(name, candidates)).append("\"?");
  }
  return failure(message);
}

std::string numberText(double number) {
  std::array<char, 32> text{};
  const int length = std::snprintf(text.data(), text.size(), "%.7g", number);
  return {text.data(), static_cast<std::size_t>(length)};
}

}  // namespace mirrorball
