#include "io/gltf/gltf_model.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "io/files/limits.hpp"
#include "io/gltf/clips.hpp"
#include "io/gltf/file.hpp"
#include "io/gltf/materials.hpp"
#include "io/gltf/nodes.hpp"
#include "io/gltf/primitives.hpp"
#include "io/gltf/skins.hpp"
#include "io/loading/measures.hpp"

namespace mirrorball {
namespace gltf {
namespace {

/// A primitive that will be drawn, and where.
struct Shown {
  const cgltf_primitive* primitive = nullptr;
  const std::vector<Placement>* placements = nullptr;
};

/// Goes by the counts that the file states, so that too large a model is refused before it is read.
std::vector<Shown> shownPrimitives(File& file, const NodeTree& tree) {
  std::vector<Shown> shown;
  std::uint64_t triangles = 0;
  std::uint64_t placed = 0;
  for (const cgltf_mesh& mesh : all(file->meshes, file->meshes_count)) {
    const std::vector<Placement>& placements = tree.placementsOfMesh[&mesh - file->meshes];
    if (placements.empty()) continue;
    for (const cgltf_primitive& primitive : all(mesh.primitives, mesh.primitives_count)) {
      const std::uint64_t count = statedTriangles(file, primitive);
      if (count == 0) continue;
      triangles += count * placements.size();
      placed += placements.size();
      shown.push_back({&primitive, &placements});
    }
  }
  if (triangles > kMaxTriangles) file.fail(kTooManyTriangles);
  if (placed > kMaxPlacements) file.fail(tooManyPlacements());
  return shown;
}

void addParts(File& file, const std::vector<Shown>& shown, Model& model) {
  Meshes meshes(file);
  Materials materials(file);
  std::uint64_t triangles = 0;
  for (const auto& [primitive, placements] : shown) {
    if (!file.reportProgress(model.parts.size(), 2 * shown.size())) return;
    auto mesh = meshes.read(*primitive, materials.uvSets(primitive->material));
    // A compressed mesh may hold more than the file said.
    triangles += std::uint64_t{mesh->triangleCount()} * placements->size();
    if (triangles > kMaxTriangles) return file.fail(kTooManyTriangles);
    ModelPart& part =
        model.parts.emplace_back(ModelPart{.mesh = std::move(mesh), .placements = *placements});
    checkDeformation(file, model.skins, part);
  }
  // Pictures take longest, so they wait until the geometry is known to be sound.
  for (std::size_t i = 0; i < shown.size(); ++i) {
    if (!file.reportProgress(shown.size() + i, 2 * shown.size())) return;
    model.parts[i].materialName = materials.name(shown[i].primitive->material);
    model.parts[i].material = materials.read(shown[i].primitive->material);
  }
}

Model readModel(File& file) {
  Model model;
  const NodeTree tree = readNodes(file, model);
  if (file.failed()) return model;
  const std::vector<Shown> shown = shownPrimitives(file, tree);
  if (shown.empty()) file.fail("it has no triangles to show");
  model.skins = readSkins(file, tree);
  model.clips = readClips(file, tree, model.nodes);
  addParts(file, shown, model);
  if (file.failed()) return model;

  model.bounds = boundsAtRest(model);
  if (model.bounds.empty()) file.fail("its nodes place it too far away to be drawn");
  model.missing = file.uris().missing();
  model.files = file.uris().filesRead();
  return model;
}

}  // namespace
}  // namespace gltf

Result<Model> loadGltf(FileFinder& finder, const FoundFile& found,
                       std::vector<std::string>& warnings) {
  gltf::File file(finder, found, warnings);
  if (file.failed()) return failure(file.error());
  Model model = gltf::readModel(file);
  // A cancelled picture has looked like a missing one so far.
  if (!file.reportProgress(1, 1)) return failure(file.error());
  return model;
}

}  // namespace mirrorball
