#include "course/link.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"
#include "scene/graph/camera_motion.hpp"

namespace mirrorball {
namespace {

constexpr std::string_view kVersion = "1";
constexpr std::size_t kLongestQuery = 65536;
/// The pages read these themselves.
constexpr std::array<std::string_view, 6> kPageKeys{"controls", "settings", "alt",
                                                    "poster",   "text",     "course"};
constexpr std::string_view kHexDigits = "0123456789ABCDEF";

}  // namespace

std::string percentDecoded(std::string_view text) {
  std::string plain;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char* digits = text.data() + i + 1;
    unsigned char byte = 0;
    if (text[i] == '%' && i + 2 < text.size() &&
        std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
      plain += static_cast<char>(byte);
      i += 2;
    } else {
      plain += text[i] == '+' ? ' ' : text[i];
    }
  }
  return plain;
}

namespace {

/// What is left as it is has no meaning in a query or in HTML.
std::string percentEncoded(std::string_view text) {
  std::string encoded;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    if ((byte < 128 && std::isalnum(byte) != 0) || std::string_view("-._~,/:").contains(letter)) {
      encoded += letter;
    } else {
      encoded += {'%', kHexDigits[byte / 16], kHexDigits[byte % 16]};
    }
  }
  return encoded;
}

/// Empty unless the text is nothing but numbers of a sane size, with commas between.
std::vector<double> numbersIn(const std::string& text) {
  std::vector<double> numbers;
  for (const char* next = text.c_str();;) {
    char* end = nullptr;
    numbers.push_back(std::strtod(next, &end));
    if (end == next || !(std::abs(numbers.back()) <= 1e12)) return {};
    if (end == text.c_str() + text.size()) return numbers;
    if (*end != ',') return {};
    next = end + 1;
  }
}

std::string vectorText(vec3 v) {
  return numberText(v.x) + "," + numberText(v.y) + "," + numberText(v.z);
}

Result<> readCamera(Link& link, const std::vector<double>& n) {
  if (n.size() == 6 || n.size() == 7) {
    Camera camera{{n[0], n[1], n[2]}, {n[3], n[4], n[5]}};
    if (n.size() == 7) camera.fov = static_cast<float>(n[6]);
    if (isUsable(camera)) {
      if (n.size() == 6) camera.fov = 0;
      link.camera = camera;
      return {};
    }
  }
  return failure(
      "camera must be a position, another point to look at and a field of view below 180");
}

Result<> readExplained(Link& link, const std::vector<double>& n) {
  if (n.size() == 2) {
    link.explainedOffset = vec2(n[0], n[1]);
  } else if (n.size() == 6 && glm::length(vec3(n[3], n[4], n[5])) > 1e-6F) {
    link.explained = Ray{{n[0], n[1], n[2]}, glm::normalize(vec3(n[3], n[4], n[5]))};
  } else {
    return failure("explain must be two numbers, or a ray's origin and direction");
  }
  return {};
}

/// Those of a link, of the pages' own addresses, and of the settings.
std::vector<std::string_view> knownKeys() {
  std::vector<std::string_view> keys{"v",    "lesson", "scene", "sky",    "model",  "also",
                                     "edit", "camera", "time",  "paused", "explain"};
  keys.append_range(kPageKeys);
  for (const SettingInfo& info : settingsTable()) keys.push_back(info.name);
  return keys;
}

Result<> readSetting(Link& link, const SettingChange& change) {
  if (!findSetting(change.name)) return unknownName("setting", change.name, knownKeys());
  Settings scratch;
  const Result<> valid = applySettings(scratch, {&change, 1});
  if (valid) link.settings.push_back(change);
  return valid;
}

Result<> readPair(Link& link, const std::string& key, const std::string& value) {
  std::vector<std::string>& models = link.sources.models;
  if (key == "camera") return readCamera(link, numbersIn(value));
  if (key == "explain") return readExplained(link, numbersIn(value));
  if (key == "v") {
    if (value != kVersion) return failure("v must be 1");
  } else if (key == "lesson") {
    link.lesson = value;
  } else if (key == "scene") {
    link.sources.scene = value;
  } else if (key == "sky") {
    link.sources.sky = value;
  } else if (key == "model" || key == "also") {
    if (key == "model") models.clear();
    if (!value.empty()) models.push_back(value);
  } else if (key == "edit") {
    link.edits = value;
  } else if (key == "time") {
    const std::vector<double> seconds = numbersIn(value);
    if (seconds.size() != 1) return failure("time must be a number of seconds");
    link.time = seconds[0];
  } else if (key == "paused") {
    // Like the element's attribute, it needs no value.
    link.paused = value != "false" && value != "0";
  } else {
    return readSetting(link, {key, value});
  }
  return {};
}

/// Whether a key that could not be read was meant for Mirrorball at all.
bool isMeantForUs(std::string_view key) {
  if (std::ranges::contains(kPageKeys, key)) return false;
  const std::string_view group = key.substr(0, key.find('.') + 1);
  const auto isInGroup = [&](const SettingInfo& info) { return info.name.starts_with(group); };
  return isNearMiss(key, knownKeys()) ||
         (!group.empty() && std::ranges::any_of(settingsTable(), isInGroup));
}

/// Without `problems`, the first one is an error.
Result<Link> readLink(std::string_view query, std::vector<std::string>* problems) {
  if (query.size() > kLongestQuery) return failure("the link is longer than 65536 characters");
  if (query.starts_with('?')) query.remove_prefix(1);
  Link link;
  while (!query.empty()) {
    std::string_view pair = query.substr(0, query.find('&'));
    query.remove_prefix(std::min(pair.size() + 1, query.size()));
    if (pair.starts_with("amp;")) pair.remove_prefix(4);  // It was copied out of HTML.
    if (pair.empty()) continue;
    const std::size_t equals = std::min(pair.find('='), pair.size());
    const std::string key = percentDecoded(pair.substr(0, equals));
    const std::string value = percentDecoded(pair.substr(std::min(equals + 1, pair.size())));
    if (const std::vector<double> version = numbersIn(value);
        key == "v" && version.size() == 1 && version[0] > 1) {
      return failure("this link is for a later version of Mirrorball");
    }
    const Result<> read = readPair(link, key, value);
    if (read) continue;
    if (problems == nullptr) return failure(read.error());
    if (isMeantForUs(key)) problems->push_back(read.error().message);
  }
  return link;
}

}  // namespace

Result<Link> parseLink(std::string_view query) { return readLink(query, nullptr); }

Result<Link> salvageLink(std::string_view query, std::vector<std::string>& problems) {
  return readLink(query, &problems);
}

std::string linkQuery(const Link& link) {
  std::string query = "v=" + std::string(kVersion);
  const auto add = [&](std::string_view key, const std::string& value) {
    if (!value.empty()) query.append("&").append(key).append("=").append(percentEncoded(value));
  };
  add("lesson", link.lesson);
  add("scene", link.sources.scene);
  add("sky", link.sources.sky);
  for (const std::string& model : link.sources.models) {
    add(&model == link.sources.models.data() ? "model" : "also", model);
  }
  if (const auto& camera = link.camera) {
    add("camera", vectorText(camera->position) + "," + vectorText(camera->target) +
                      (camera->fov > 0 ? "," + numberText(camera->fov) : ""));
  }
  if (link.time) add("time", numberText(*link.time));
  if (link.paused) add("paused", *link.paused ? "true" : "false");
  if (const auto& ray = link.explained) {
    add("explain", vectorText(ray->origin) + "," + vectorText(ray->direction));
  } else if (const auto& offset = link.explainedOffset) {
    add("explain", numberText(offset->x) + "," + numberText(offset->y));
  }
  for (const SettingChange& change : link.settings) add(change.name, change.value);
  add("edit", link.edits);  // Last, so that a link that is cut short loses nothing else.
  return query;
}

}  // namespace mirrorball
