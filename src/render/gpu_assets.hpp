// The GPU's copies of meshes and pictures: made when first asked for, and kept while the scene
// uses them.
#pragma once

#include <array>
#include <map>
#include <memory>
#include <set>
#include <vector>

#include "gl/buffer.hpp"
#include "gl/texture.hpp"
#include "scene/graph/mesh.hpp"

namespace mirrorball {

/// As in shaders/render/mesh_vertex.glsl.
enum Attribute : GLuint { kPosition, kNormal, kUv, kColor, kTangent, kInstance };

class GpuMesh {
 public:
  explicit GpuMesh(const Mesh& mesh);

  /// Binds its vertex array. Tangents are worked out the first time that a normal map needs them.
  void bind(bool withTangents = false);
  /// Points the bound vertex array at a draw's first instance, since WebGL2 has no base instance.
  void setInstances(const gl::Buffer& instances, int first);
  bool hasColors() const { return !mesh_.colors.empty(); }
  int indexCount() const { return static_cast<int>(mesh_.indices.size()); }

 private:
  template <typename Vector>
  void addAttribute(Attribute attribute, const std::vector<Vector>& values);

  const Mesh& mesh_;
  gl::VertexArrayHandle vertexArray_;
  std::array<gl::Buffer, kInstance> attributes_;
  gl::Buffer indices_;
  bool hasTangents_ = false;
  int firstInstance_ = -1;
};

struct GpuImage {
  explicit GpuImage(const Image& image);

  gl::Texture texture;
  bool hasHoles = false;
};

template <typename Source, typename Copy>
class GpuCopies {
 public:
  Copy& operator[](const std::shared_ptr<const Source>& source) {
    auto found = copies_.find(source);
    if (found == copies_.end()) found = copies_.emplace(source, *source).first;
    return found->second;
  }

  void keepOnly(const std::set<const void*>& sources) {
    std::erase_if(copies_, [&](const auto& entry) { return !sources.contains(entry.first.get()); });
  }

 private:
  std::map<std::shared_ptr<const Source>, Copy> copies_;
};

}  // namespace mirrorball
