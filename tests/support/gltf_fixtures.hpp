// Small glTF files, made in memory, for the loader's tests and as seeds for fuzzing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <type_traits>
#include <vector>

#include "support/io_fixtures.hpp"

namespace mirrorball::test {

template <typename T>
std::string rawBytes(const std::vector<T>& values) {
  return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)};
}

/// Starts as one node with one triangle: (0, 0, 0), (1, 0, 0), (0, 1, 0). Accessors 0, 1 and 2 are
/// its positions, normals and uvs. JSON is written with single quotes, which are easier on the eye.
class GltfBuilder {
 public:
  GltfBuilder();

  /// These give the new entry's index. `more` is further members, each after a comma.
  std::string add(const std::string& list, const std::string& json);
  std::string view(const std::string& bytes, const std::string& more = "");
  template <typename T = float>
  std::string accessor(const std::string& type, const std::vector<T>& numbers,
                       const std::string& more = "") {
    const int integer = (sizeof(T) == 4 ? 5124 : 5118 + 2 * sizeof(T)) + std::is_unsigned_v<T>;
    const int component = std::is_integral_v<T> ? integer : 5126;
    const std::size_t width = type == "SCALAR" ? 1 : type == "MAT4" ? 16 : type.back() - '0';
    return add("accessors", "{'bufferView':" + view(rawBytes(numbers)) + ",'type':'" + type +
                                "','componentType':" + std::to_string(component) +
                                ",'count':" + std::to_string(numbers.size() / width) + more + "}");
  }
  /// Adds an image in a buffer view, and a texture that shows it.
  std::string texture(const std::string& picture, const std::string& more = "");

  /// Replaces a member of the root. An empty text removes it.
  GltfBuilder& set(const std::string& key, const std::string& json);
  /// Replaces the one mesh's one primitive.
  GltfBuilder& primitive(const std::string& attributes, const std::string& more = "");
  /// Gives the triangle a material with these members.
  GltfBuilder& material(const std::string& members);

  std::string gltf(const std::string& bufferUri) const;
  std::string glb() const;
  const std::string& buffer() const { return buffer_; }

 private:
  std::map<std::string, std::string> members_;
  std::map<std::string, std::vector<std::string>> lists_;
  std::string buffer_;
};

inline constexpr const char* kTriangleAttributes = "'POSITION':0,'NORMAL':1,'TEXCOORD_0':2";

std::string dataUri(const std::string& bytes);
/// A lossless WebP of one colour. Red is the low byte.
std::string plainWebp(ivec2 size, std::uint32_t texel);

/// The first triangle twice as large, in a Draco mesh with colours as normalised bytes.
GltfBuilder dracoTriangle();
/// The first triangle three times as large, with its positions and indices compressed by meshopt.
GltfBuilder meshoptTriangle();
/// Has a skin, a morph target, a clip, instances, a sparse accessor, a map, a light and a camera.
GltfBuilder gltfWithEverything();

/// With every decoder.
LoadOptions gltfOptions();

}  // namespace mirrorball::test
