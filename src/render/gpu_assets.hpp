// The GPU's copies of meshes and pictures: made when first asked for, and kept while the scene
// uses them.
#pragma once

#include <array>
#include <map>
#include <memory>
#include <set>
#include <vector>

#include "gl/buffer.hpp"
#include "gl/frame_log.hpp"
#include "gl/texture.hpp"
#include "scene/graph/mesh.hpp"

namespace mirrorball {

/// As in shaders/render/mesh_vertex.glsl.
enum Attribute : GLuint {
  kPosition,
  kNormal,
  kUv,
  kColor,
  kTangent,
  kSecondUv,
  kOpacity,
  kInstance
};

class GpuMesh {
 public:
  explicit GpuMesh(const Mesh& mesh);

  /// Binds its vertex array. Tangents that the mesh lacks are worked out from one of its sets of
  /// uvs, the first time that they are needed.
  void bind(int tangentUvSet = -1);
  /// Call after a skin or morph targets have changed the mesh.
  void reshape();
  /// Points the bound vertex array at a draw's first instance, since WebGL2 has no base instance.
  void setInstances(const gl::Buffer& instances, int first);
  /// Tells the inspector of its buffers, if there is a pass to tell.
  void describe(gl::PassRecord* pass) const;
  bool hasColors() const { return !mesh_.colors.empty(); }
  bool hasOpacities() const { return !mesh_.opacities.empty(); }
  int indexCount() const { return static_cast<int>(mesh_.indices.size()); }

 private:
  template <typename Vector>
  void addAttribute(Attribute attribute, const std::vector<Vector>& values);

  const Mesh& mesh_;
  gl::VertexArrayHandle vertexArray_;
  std::array<gl::Buffer, kInstance> attributes_;
  gl::Buffer indices_;
  int tangentUvSet_ = -1;
  int firstInstance_ = -1;
};

struct GpuImage {
  explicit GpuImage(const Image& image);

  gl::Texture texture;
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
