// The kinds of value that recur all through a scene file, read and written.
#pragma once

#include <string>
#include <string_view>

#include "scene/file/json.hpp"

namespace mirrorball {

/// Bounds every length and brightness, so that their products stay finite.
inline constexpr float kLargest = 1e12F;

inline vec3 readPoint(Json json, vec3 fallback) {
  return json.vector(fallback, -kLargest, kLargest);
}
inline vec3 readColor(Json json, vec3 fallback) { return json.vector(fallback, 0, kLargest); }

inline std::string readPath(Json json, std::string_view fallback = {}) {
  std::string path = json.text(fallback);
  if (json && path.empty()) json.fail("must name a file");
  return path;
}

inline std::string valueText(bool value) { return jsonBoolean(value); }
inline std::string valueText(float value) { return jsonNumber(value); }
inline std::string valueText(vec2 value) {
  return jsonArray({jsonNumber(value.x), jsonNumber(value.y)});
}
inline std::string valueText(vec3 value) { return jsonVector(value); }
inline std::string valueText(const std::string& value) { return jsonText(value); }

/// Leaves out what reading would fill in anyway.
template <typename Value>
void addChanged(JsonMembers& members, std::string_view key, const Value& value,
                const Value& plain = Value(0)) {
  if (value != plain) members.emplace_back(key, valueText(value));
}

}  // namespace mirrorball
