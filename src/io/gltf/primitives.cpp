#include "io/gltf/primitives.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <numeric>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "io/files/limits.hpp"
#include "io/gltf/accessor.hpp"
#include "io/gltf/repairs.hpp"

namespace mirrorball::gltf {
namespace {

using Attributes = std::span<const cgltf_attribute>;
using Indices = std::vector<std::uint32_t>;

const cgltf_attribute* find(Attributes attributes, cgltf_attribute_type type, int set = 0) {
  const auto found = std::ranges::find_if(attributes, [&](const cgltf_attribute& attribute) {
    return attribute.type == type && attribute.index == set;
  });
  return found != attributes.end() ? &*found : nullptr;
}

/// Three corners for each triangle, from a list, a strip or a fan.
Indices triangleList(Indices corners, cgltf_primitive_type type) {
  if (type == cgltf_primitive_type_triangles) {
    corners.resize(corners.size() / 3 * 3);
    return corners;
  }
  Indices list;
  for (std::size_t i = 0; i + 2 < corners.size(); ++i) {
    if (type == cgltf_primitive_type_triangle_fan) {
      list.insert(list.end(), {corners[i + 1], corners[i + 2], corners[0]});
    } else {
      // Every other triangle of a strip would face backward.
      list.insert(list.end(), {corners[i], corners[i + 1 + i % 2], corners[i + 2 - i % 2]});
    }
  }
  return list;
}

class PrimitiveReader {
 public:
  PrimitiveReader(File& file, const cgltf_primitive& primitive)
      : file_(file),
        primitive_(primitive),
        own_(primitive.attributes, primitive.attributes_count) {}

  Mesh read(std::span<const int> uvSets) && {
    if (primitive_.has_draco_mesh_compression != 0) decompress();
    readTriangles();
    if (file_.failed()) return {};
    // Without normals a surface is flat, and then no two triangles can share a vertex.
    const bool isFlat = !has(cgltf_attribute_type_normal);
    isFlat ? pickEachCorner() : pickUsedVertices();

    mesh_.positions = values<vec3>(own_, cgltf_attribute_type_position);
    mesh_.normals = values<vec3>(own_, cgltf_attribute_type_normal);
    if (!isFlat) mesh_.tangents = values<vec4>(own_, cgltf_attribute_type_tangent);
    if (has(cgltf_attribute_type_texcoord) || !uvSets.empty()) {
      mesh_.uvs = readUvs(uvSets.empty() ? 0 : uvSets[0]);
    }
    if (uvSets.size() > 1) mesh_.secondUvs = readUvs(uvSets[1]);
    readColors();
    readJoints();
    readMorphTargets();
    if (file_.failed()) return {};

    if (isFlat) addFlatNormals(mesh_);
    normalizeDirections(mesh_);
    normalizeJointWeights(mesh_);
    for (const vec3 position : mesh_.positions) mesh_.bounds.add(position);
    return std::move(mesh_);
  }

 private:
  bool has(cgltf_attribute_type type, int set = 0) const {
    return find(own_, type, set) != nullptr;
  }

  void decompress() {
    if (!file_.options().decodeDraco) file_.fail("the Draco decoder is not available");
    const std::string_view bytes = file_.bytes(*primitive_.draco_mesh_compression.buffer_view);
    if (file_.failed()) return;
    Result<DracoMesh> decoded = file_.options().decodeDraco(bytes);
    if (!decoded) return file_.fail(decoded.error().message);
    draco_ = std::move(*decoded);
  }

  /// An attribute of the primitive itself may be in its Draco mesh.
  Accessor open(Attributes among, const cgltf_attribute& attribute) {
    const cgltf_draco_mesh_compression& packed = primitive_.draco_mesh_compression;
    const cgltf_attribute* entry =
        find(all(packed.attributes, packed.attributes_count), attribute.type, attribute.index);
    if (entry != nullptr && among.data() == own_.data()) {
      // cgltf has taken Draco's number for the attribute to be an accessor's.
      const auto id = static_cast<std::uint32_t>(entry->data - file_->accessors);
      const auto found = std::ranges::find(draco_.attributes, id, &DracoAttribute::id);
      if (found != draco_.attributes.end()) return {file_, *attribute.data, *found};
      file_.fail("a Draco mesh lacks its attribute " + std::string(attribute.name));
    }
    return {file_, *attribute.data};
  }

  /// One for each picked vertex, or none if there is no such attribute.
  template <typename T>
  std::vector<T> values(Attributes among, cgltf_attribute_type type, int set = 0) {
    const cgltf_attribute* attribute = find(among, type, set);
    if (attribute == nullptr) return {};
    const Accessor accessor = open(among, *attribute);
    if (accessor.count() != vertexCount_) {
      file_.fail("a primitive has " + std::to_string(vertexCount_) + " positions but " +
                 std::to_string(accessor.count()) + " of " + attribute->name);
    }
    return accessor.read<T>(picks_);
  }

  void readTriangles() {
    vertexCount_ = open(own_, *find(own_, cgltf_attribute_type_position)).count();
    if (primitive_.has_draco_mesh_compression != 0) {
      mesh_.indices = std::move(draco_.indices);
    } else if (primitive_.indices != nullptr) {
      mesh_.indices =
          triangleList(Accessor(file_, *primitive_.indices).readIndices(), primitive_.type);
    } else {
      Indices inOrder(vertexCount_);
      std::iota(inOrder.begin(), inOrder.end(), 0U);
      mesh_.indices = triangleList(std::move(inOrder), primitive_.type);
    }
    if (mesh_.indices.empty()) return file_.fail("a primitive has no triangles");
    if (const std::uint32_t last = std::ranges::max(mesh_.indices); last >= vertexCount_) {
      file_.fail("the index " + std::to_string(last) + " is out of range: its primitive has " +
                 std::to_string(vertexCount_) + " vertices");
    }
  }

  void pickEachCorner() {
    picks_ = mesh_.indices;
    std::iota(mesh_.indices.begin(), mesh_.indices.end(), 0U);
  }

  /// Some exporters give all primitives one list of vertices, of which each uses a few.
  void pickUsedVertices() {
    const auto [first, last] = std::ranges::minmax(mesh_.indices);
    if (!file_.allowMemory(last - first)) return;
    Indices renumbered(last - first + 1);
    for (const std::uint32_t index : mesh_.indices) renumbered[index - first] = 1;
    if (renumbered.size() == vertexCount_ && !std::ranges::contains(renumbered, 0U)) return;
    for (std::uint32_t index = first; index <= last; ++index) {
      if (renumbered[index - first] == 0) continue;
      renumbered[index - first] = static_cast<std::uint32_t>(picks_.size());
      picks_.push_back(index);
    }
    for (std::uint32_t& index : mesh_.indices) index = renumbered[index - first];
  }

  std::vector<vec2> readUvs(int set) {
    std::vector<vec2> uvs = values<vec2>(own_, cgltf_attribute_type_texcoord, set);
    uvs.resize(mesh_.positions.size(), vec2(0));
    for (vec2& uv : uvs) uv.y = 1 - uv.y;  // glTF counts v from the top.
    return uvs;
  }

  void readColors() {
    const cgltf_attribute* colors = find(own_, cgltf_attribute_type_color);
    if (colors == nullptr) return;
    if (colors->data->type == cgltf_type_vec4) {
      for (const vec4 color : values<vec4>(own_, cgltf_attribute_type_color)) {
        mesh_.colors.emplace_back(color);
        mesh_.opacities.push_back(std::clamp(color.a, 0.F, 1.F));
      }
      const auto isOpaque = [](float opacity) { return opacity == 1; };
      if (std::ranges::all_of(mesh_.opacities, isOpaque)) mesh_.opacities = {};
    } else {
      mesh_.colors = values<vec3>(own_, cgltf_attribute_type_color);
    }
    for (vec3& color : mesh_.colors) color = glm::max(color, 0.F);
  }

  void readJoints() {
    constexpr int kMostSets = 16;
    for (int set = 0; set < kMostSets && has(cgltf_attribute_type_joints, set); ++set) {
      const std::vector<vec4> joints = values<vec4>(own_, cgltf_attribute_type_joints, set);
      const std::vector<vec4> weights = values<vec4>(own_, cgltf_attribute_type_weights, set);
      if (weights.size() != joints.size()) return file_.fail("a primitive's joints lack weights");
      std::vector<JointWeights>& four = mesh_.jointWeights.emplace_back(joints.size());
      for (std::size_t vertex = 0; vertex < four.size(); ++vertex) {
        four[vertex].weights = glm::max(weights[vertex], 0.F);
        for (int i = 0; i < 4; ++i) {
          const float joint = four[vertex].weights[i] > 0 ? joints[vertex][i] : 0;
          if (joint < 0 || joint > UINT16_MAX) return file_.fail("a joint index is out of range");
          four[vertex].joints[i] = static_cast<std::uint16_t>(joint);
        }
      }
    }
  }

  void readMorphTargets() {
    for (const cgltf_morph_target& target : all(primitive_.targets, primitive_.targets_count)) {
      const Attributes steps(target.attributes, target.attributes_count);
      MorphTarget& read = mesh_.morphTargets.emplace_back();
      read.positions = values<vec3>(steps, cgltf_attribute_type_position);
      if (!mesh_.normals.empty()) read.normals = values<vec3>(steps, cgltf_attribute_type_normal);
      if (!mesh_.tangents.empty())
        read.tangents = values<vec3>(steps, cgltf_attribute_type_tangent);
    }
  }

  File& file_;
  const cgltf_primitive& primitive_;
  Attributes own_;
  DracoMesh draco_;
  std::size_t vertexCount_ = 0;
  /// Which of the file's vertices each of the mesh's is. Empty if they are the same.
  Indices picks_;
  Mesh mesh_;
};

}  // namespace

std::uint64_t statedTriangles(File& file, const cgltf_primitive& primitive) {
  const cgltf_attribute* positions =
      find(all(primitive.attributes, primitive.attributes_count), cgltf_attribute_type_position);
  if (primitive.type == cgltf_primitive_type_invalid) file.fail("a primitive has an unknown mode");
  if (primitive.type < cgltf_primitive_type_triangles) {
    file.warn("its points and lines are left out: only triangles are drawn");
    return 0;
  }
  if (positions == nullptr) {
    file.warn("a primitive without positions is left out");
    return 0;
  }
  // The bound keeps sums of these from overflowing, and is itself over the limit.
  const std::uint64_t corners =
      std::min((primitive.indices != nullptr ? primitive.indices : positions->data)->count,
               4 * kMaxTriangles);
  if (corners < 3) return 0;
  return primitive.type == cgltf_primitive_type_triangles ? corners / 3 : corners - 2;
}

std::shared_ptr<const Mesh> Meshes::read(const cgltf_primitive& primitive,
                                         std::span<const int> uvSets) {
  const auto address = [](const void* part) { return reinterpret_cast<std::uintptr_t>(part); };
  std::vector<std::uintptr_t> sources{
      primitive.type, address(primitive.indices), address(primitive.targets),
      address(primitive.draco_mesh_compression.buffer_view), uvSets.size()};
  sources.append_range(uvSets);
  for (const cgltf_attribute& it : all(primitive.attributes, primitive.attributes_count))
    sources.insert(sources.end(),
                   {it.type, static_cast<std::uintptr_t>(it.index), address(it.data)});

  std::shared_ptr<const Mesh>& mesh = known_[sources];
  if (!mesh) mesh = std::make_shared<const Mesh>(PrimitiveReader(file_, primitive).read(uvSets));
  return mesh;
}

}  // namespace mirrorball::gltf
