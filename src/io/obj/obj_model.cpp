#include "io/obj/obj_model.hpp"

#include <cstddef>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "io/files/paths.hpp"
#include "io/obj/material_library.hpp"
#include "io/obj/mtl.hpp"
#include "io/obj/normals.hpp"
#include "io/obj/obj_meshes.hpp"

namespace mirrorball {

Result<Model> loadObj(FileFinder& finder, OpenedFile file, std::vector<std::string>& warnings) {
  const Progress& progress = finder.options().progress;
  Result<ObjGeometry> geometry = parseObj(file.path, *file.contents, progress);
  if (!geometry) return failure(geometry.error());
  file.contents.reset();  // Text that is in memory is larger than all that is made from it.
  if (!hasArea(*geometry)) return errorIn(file.path, "it has no surface: no triangle has any area");
  addMissingNormals(*geometry);
  const bool solid = isSolid(*geometry);

  std::vector<Mesh> meshes = buildMeshes(*geometry);
  std::vector<std::string> names;
  for (std::size_t at = 0; at < meshes.size(); ++at) {
    if (!meshes[at].indices.empty()) names.push_back(geometry->materialNames[at]);
  }
  std::erase_if(meshes, [](const Mesh& mesh) { return mesh.indices.empty(); });
  const ModelMaterials found =
      loadMaterials(finder, file.path, geometry->libraries, names, warnings);

  const Material plain{.color = vec3(geometry->colors.empty() ? kPlainGrey : 1)};
  Model model{.missing = found.missing};
  for (std::size_t part = 0; part < meshes.size(); ++part) {
    Material material = found.materials[part].value_or(plain);
    material.doubleSided = !solid;
    if (meshes[part].uvs.empty()) material.maps = {};
    model.bounds.add(meshes[part].bounds);
    model.parts.push_back(
        {names[part], std::move(material), std::make_shared<const Mesh>(std::move(meshes[part]))});
  }
  if (const vec3 origin = geometry->origin; origin != vec3(0)) {
    model.nodes.push_back({.transform = {.translation = origin}});
    for (ModelPart& part : model.parts) part.placements = {{.node = 0}};
    model.bounds = {model.bounds.min + origin, model.bounds.max + origin};
  }
  // A cancelled texture has looked like a missing one so far.
  if (const Result<> going = report(progress, file.path, 1); !going) return failure(going.error());
  return model;
}

}  // namespace mirrorball
