// The texts in a glTF file. cgltf gives them as they are written, with JSON's escapes.
#pragma once

#include <set>
#include <string>
#include <string_view>

namespace mirrorball::gltf {

/// As valid UTF-8. Null gives an empty text.
std::string nameText(const char* written);

/// glTF's names are optional and may repeat, but a scene file has to choose things by name.
class UniqueNames {
 public:
  /// With "camera", the third one is called "camera 3" if it has no name.
  explicit UniqueNames(std::string_view kind) : kind_(kind) {}

  void forbid(std::string_view name) { taken_.emplace(name); }
  std::string next(const char* written);

 private:
  std::string kind_;
  std::set<std::string> taken_;
  int count_ = 0;
};

}  // namespace mirrorball::gltf
