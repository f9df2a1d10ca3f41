#include "app/link.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

#include "app/camera_motion.hpp"
#include "core/text.hpp"

namespace mirrorball {
namespace {

constexpr std::string_view kVersion = "1";
constexpr std::size_t kLongestQuery = 65536;
constexpr std::string_view kHexDigits = "0123456789ABCDEF";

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

Result<> readPair(Link& link, const std::string& key, const std::string& value) {
  if (key == "camera") return readCamera(link, numbersIn(value));
  if (key == "explain") return readExplained(link, numbersIn(value));
  if (key == "v") {
    if (value != kVersion) return failure("this link is for a later version of Mirrorball");
  } else if (key == "lesson") {
    link.lesson = value;
  } else if (key == "scene") {
    link.sources.scene = value;
  } else if (key == "sky") {
    link.sources.sky = value;
  } else if (key == "model") {
    link.sources.model = value;
  } else if (key == "time") {
    const std::vector<double> seconds = numbersIn(value);
    if (seconds.size() != 1) return failure("time must be a number of seconds");
    link.time = seconds[0];
  } else if (key == "paused") {
    // Like the element's attribute, it needs no value.
    link.paused = value != "false" && value != "0";
  } else {
    link.settings.push_back({key, value});
  }
  return {};
}

}  // namespace

Result<Link> parseLink(std::string_view query) {
  if (query.size() > kLongestQuery) return failure("the link is longer than 65536 characters");
  if (query.starts_with('?')) query.remove_prefix(1);
  Link link;
  while (!query.empty()) {
    const std::string_view pair = query.substr(0, query.find('&'));
    query.remove_prefix(std::min(pair.size() + 1, query.size()));
    if (pair.empty()) continue;
    const std::string_view key = pair.substr(0, pair.find('='));
    const std::string_view value = pair.substr(std::min(key.size() + 1, pair.size()));
    if (const Result<> read = readPair(link, percentDecoded(key), percentDecoded(value)); !read) {
      return failure(read.error());
    }
  }
  Settings scratch;
  if (const Result<> valid = applySettings(scratch, link.settings); !valid)
    return failure(valid.error());
  return link;
}

std::string linkQuery(const Link& link) {
  std::string query = "v=" + std::string(kVersion);
  const auto add = [&](std::string_view key, const std::string& value) {
    if (!value.empty()) query.append("&").append(key).append("=").append(percentEncoded(value));
  };
  add("lesson", link.lesson);
  add("scene", link.sources.scene);
  add("sky", link.sources.sky);
  add("model", link.sources.model);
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
  return query;
}

}  // namespace mirrorball
