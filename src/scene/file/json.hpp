// Strict reading and plain writing of JSON, over yyjson, for scenes, lessons and manifests.
//
// Reading never stops at a wrong value: it gives the fallback, and the document keeps the first
// error with its place. So a parser reads straight through and asks for status() once.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/math.hpp"
#include "core/result.hpp"

struct yyjson_val;

namespace mirrorball {

inline constexpr int kMaxJsonDepth = 64;
inline constexpr std::size_t kMaxJsonBytes = std::size_t{32} << 20U;

struct JsonState;

/// A value in a JsonDocument, which must outlive it, or the absence of one.
class Json {
 public:
  struct Member;

  explicit operator bool() const { return value_ != nullptr; }
  bool isNumber() const;
  bool isText() const;
  bool isArray() const;
  bool isObject() const;

  /// Absent if there is no such key.
  Json operator[](std::string_view key) const;
  /// Absence is an error.
  Json required(std::string_view key) const;
  /// Any other key is an error that names the nearest of these; so is a repeated one.
  void allowKeys(std::span<const std::string_view> keys) const;
  void allowKeys(std::initializer_list<std::string_view> keys) const { allowKeys(std::span(keys)); }

  /// Each gives `fallback` for an absent value; one of another type is also an error.
  bool boolean(bool fallback = false) const;
  float number(float fallback = 0, float low = -1e30F, float high = 1e30F) const;
  std::string text(std::string_view fallback = {}) const;
  vec3 vector(vec3 fallback = vec3(0), float low = -1e30F, float high = 1e30F) const;
  /// The index of the text among `names`. `kind` words the error: unknown shape "cube".
  int choice(std::string_view kind, std::span<const std::string_view> names, int fallback) const;
  /// A boolean, number or text as settings are written: "true", "0.3", "parallax".
  std::string scalarText() const;
  /// Of an array; absent gives none.
  std::size_t size() const;
  std::vector<Json> items() const;
  std::vector<std::string> texts() const;
  /// Of an object; absent gives none.
  std::vector<Member> members() const;

  /// Records `scene.json: objects[2].shape: cause`, unless there is an error already.
  void fail(std::string_view cause) const;
  /// True once the document has an error.
  bool failed() const;

 private:
  friend class JsonDocument;
  Json(yyjson_val* value, JsonState* state) : value_(value), state_(state) {}
  bool expect(bool matches, std::string_view type) const;

  yyjson_val* value_;
  JsonState* state_;
};

struct Json::Member {
  std::string_view key;
  Json value;
};

class JsonDocument {
 public:
  /// Errors start with `fileName`. A UTF-8 byte-order mark is skipped.
  JsonDocument(std::string_view text, std::string_view fileName);

  /// Absent after a syntax error.
  Json root() const;
  /// The first error of syntax or of reading.
  Result<> status() const;

 private:
  std::shared_ptr<JsonState> state_;
};

/// Writing composes text: jsonObject({{"fov", jsonNumber(45)}}). Keys are quoted for you.
using JsonMembers = std::vector<std::pair<std::string, std::string>>;

std::string jsonText(std::string_view text);
inline std::string jsonBoolean(bool value) { return value ? "true" : "false"; }
/// Reads back as the same float.
std::string jsonNumber(float number);
std::string jsonVector(vec3 vector);
/// On one line if that is short, else one entry to a line.
std::string jsonArray(const std::vector<std::string>& items);
std::string jsonTexts(std::vector<std::string> texts);
std::string jsonObject(const JsonMembers& members);
/// Without the spaces and line breaks that are there for a reader.
std::string compactJson(std::string_view json);

}  // namespace mirrorball
