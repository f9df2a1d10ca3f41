#include "app/exports.hpp"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "course/homework.hpp"
#include "course/lesson.hpp"
#include "io/files/paths.hpp"

namespace mirrorball {
namespace {

/// Draws a settled frame, so that the renderer's maps of the sky are complete.
Result<> settleSky(App& app) {
  Scene skyAlone;
  skyAlone.sky = app.scene().sky;
  RenderSettings settings;
  settings.skySunHeight = app.settings().skySunHeight;
  settings.skyClouds = app.settings().skyClouds;
  settings.skySize = app.settings().skySize > 0 ? app.settings().skySize : 512;
  app.display.invalidate();
  const Result<Image> drawn = app.display.renderer().renderImage(
      {.scene = skyAlone, .settings = settings, .size = {16, 16}, .settle = true});
  return drawn ? Result<>() : failure(drawn.error());
}

Result<CubeImages> readCube(Renderer& renderer, const char* label, int level) {
  CubeImages faces;
  for (int face = 0; face < kCubeFaces; ++face) {
    Result<FloatImage> image = renderer.readTexture({label, face, level});
    if (!image) return failure(image.error());
    faces[face] = std::move(*image);
  }
  return faces;
}

int levelsOf(const Renderer& renderer, std::string_view label) {
  for (const TextureInfo& texture : renderer.textures()) {
    if (texture.label == label) return texture.levels;
  }
  return 0;
}

SkyImage packedSky(const CubeImages& faces) {
  float scale = 1;
  for (const FloatImage& face : faces) {
    for (const vec4& texel : face.texels) {
      while (maxComponent(vec3(texel)) > scale * kMaxRgb9e5 && scale < 1e30F) scale *= 2;
    }
  }
  SkyImage sky;
  for (const FloatImage& face : faces) {
    Image& image =
        sky.images.emplace_back(Image{face.width, face.height, PixelFormat::Rgb9e5, scale});
    image.texels.reserve(face.texels.size());
    for (const vec4& texel : face.texels) image.texels.push_back(packRgb9e5(vec3(texel) / scale));
  }
  return sky;
}

}  // namespace

Scene sceneToSave(const Document& document) {
  Scene scene = document.scene();
  const Clock& clock = document.viewpoint.clock;
  scene.camera = document.viewpoint.camera;
  scene.pausedAt = clock.paused ? std::optional(clock.time) : std::nullopt;
  scene.settings = changedSettings(document.settings.values());
  std::erase_if(scene.settings,
                [](const SettingChange& change) { return isPreference(change.name); });
  return scene;
}

std::vector<NamedFile> homeworkExtras(const Document& document) {
  const auto& [camera, clock, explained, exact] = document.viewpoint;
  // A lesson from the student's disk goes by its file's name alone.
  const bool isOwn = document.lesson && document.lesson->isOwn;
  const std::string_view lesson = isOwn ? fileName(document.lessonName()) : document.lessonName();
  return writeHomework({{.lesson = std::string(lesson),
                         .time = clock.time,
                         .paused = clock.paused,
                         .explained = explained},
                        document.shaderEdits()});
}

Result<BakedLighting> bakedLighting(App& app) {
  if (const Result<> settled = settleSky(app); !settled) return failure(settled.error());
  Renderer& renderer = app.display.renderer();
  if (const Result<> baked = renderer.bakeLighting(); !baked) return failure(baked.error());

  Result<CubeImages> irradiance = readCube(renderer, "irradiance", 0);
  if (!irradiance) return failure(irradiance.error());
  Result<FloatImage> brdf = renderer.readTexture({"brdf"});
  if (!brdf) return failure(brdf.error());
  BakedLighting lighting{app.scene().sky.source, std::move(*irradiance), {}, std::move(*brdf)};
  const int levels = levelsOf(renderer, "prefiltered");
  for (int level = 0; level < levels; ++level) {
    Result<CubeImages> faces = readCube(renderer, "prefiltered", level);
    if (!faces) return failure(faces.error());
    lighting.prefiltered.push_back({Renderer::prefilteredRoughness(level), std::move(*faces)});
  }
  return lighting;
}

Result<Loaded> gatherExport(App& app, Export what) {
  if (what == Export::Scene) return Loaded{.scene = sceneToSave(app.document())};
  if (what == Export::Homework) {
    if (const std::string& error = app.display.shaderError(); !error.empty()) {
      app.messages.warn(
          "This homework does not compile, so whoever opens it will see no picture.\n" +
          error.substr(0, error.find('\n')));
    }
    return Loaded{.scene = sceneToSave(app.document()), .extras = homeworkExtras(app.document())};
  }
  if (what == Export::Bake) {
    const Result<BakedLighting> lighting = bakedLighting(app);
    if (!lighting) return failure(lighting.error());
    return Loaded{.extras = exportBakedLighting(*lighting)};
  }
  if (app.scene().sky.image) return Loaded{.sky = app.scene().sky};
  // The generated sky exists only on the GPU.
  if (const Result<> settled = settleSky(app); !settled) return failure(settled.error());
  const Result<CubeImages> faces = readCube(app.display.renderer(), "sky", 0);
  if (!faces) return failure(faces.error());
  return Loaded{
      .sky = Sky{app.scene().sky.source, std::make_shared<const SkyImage>(packedSky(*faces))}};
}

}  // namespace mirrorball
