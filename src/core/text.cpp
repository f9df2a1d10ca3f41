#include "core/text.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdio>
#include <numeric>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mirrorball {
namespace {

// Longer names are cut, which bounds both the search and the message.
constexpr std::size_t kLongestName = 80;

std::size_t editDistance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced =
          diagonal +
          (std::tolower(static_cast<unsigned char>(letter)) == std::tolower(to[i - 1]) ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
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
