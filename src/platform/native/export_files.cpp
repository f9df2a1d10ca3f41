#include "platform/native/export_files.hpp"

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "app/exports.hpp"
#include "io/bundle.hpp"
#include "io/sky_export.hpp"
#include "io/zip.hpp"
#include "platform/native/all_cores.hpp"
#include "scene/scene_file.hpp"

namespace mirrorball {
namespace {

PreparedExport bundled(const char* name, const Scene& scene, const std::vector<NamedFile>& extras) {
  return {name, [=](const Progress&) { return saveBundle(scene, extras); }, scene.revision()};
}

PreparedExport prepareScene(const App& app) {
  const Scene scene = sceneToSave(app);
  if (needsBundle(scene)) return bundled("scene.zip", scene, {});
  return {"scene.json", [text = writeScene(scene)](const Progress&) { return text; },
          scene.revision()};
}

Result<PreparedExport> prepareBake(App& app) {
  Result<BakedLighting> lighting = bakedLighting(app);
  if (!lighting) return failure(lighting.error());
  return PreparedExport{"lighting.zip", [maps = std::move(*lighting)](const Progress&) {
                          return writeZip(exportBakedLighting(maps));
                        }};
}

Result<PreparedExport> prepareSky(App& app, const char* name, SkyTarget target) {
  const Result<std::shared_ptr<const SkyImage>> sky = skyImage(app);
  if (!sky) return failure(sky.error());
  return PreparedExport{
      name, [sky = *sky, target](const Progress& progress) -> Result<std::string> {
        Result<std::vector<NamedFile>> files =
            exportSky(*sky, {target}, progress, forEachOnAllCores);
        if (!files) return failure(files.error());
        return files->size() == 1 ? std::move(files->front().bytes) : writeZip(*files);
      }};
}

}  // namespace

Result<PreparedExport> prepareExport(App& app, Export what) {
  switch (what) {
    case Export::Scene: return prepareScene(app);
    case Export::Homework: return bundled("homework.zip", sceneToSave(app), homeworkExtras(app));
    case Export::Bake: return prepareBake(app);
    case Export::Equirect: return prepareSky(app, "panorama.hdr", SkyTarget::Equirect);
    case Export::Faces: return prepareSky(app, "faces.zip", SkyTarget::Faces);
    case Export::Cross: return prepareSky(app, "cross.hdr", SkyTarget::Cross);
    case Export::Spheremap: break;
  }
  return prepareSky(app, "spheremap.hdr", SkyTarget::Spheremap);
}

}  // namespace mirrorball
