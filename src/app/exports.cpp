#include "app/exports.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "course/homework.hpp"
#include "course/lesson.hpp"
#include "io/export/baked_lighting.hpp"
#include "io/files/paths.hpp"

namespace mirrorball {
namespace {

/// Draws a settled frame, so that the renderer's maps of the sky are complete.
Result<> settleSky(App& app, int size = 0) {
  Scene skyAlone;
  skyAlone.sky = app.scene().sky;
  RenderSettings settings;
  settings.skySunHeight = app.settings().skySunHeight;
  settings.skyClouds = app.settings().skyClouds;
  settings.skySize = app.settings().skySize > 0 ? app.settings().skySize : std::max(size, 512);
  app.display.invalidate();
  const Result<Image> drawn = app.display.renderer().renderImage(
      {.scene = skyAlone, .settings = settings, .size = {16, 16}, .settle = true});
  return drawn ? Result<>() : failure(drawn.error());
}

Result<CubeImages> readSky(Renderer& renderer) {
  CubeImages faces;
  for (int face = 0; face < kCubeFaces; ++face) {
    Result<FloatImage> image = renderer.readTexture({"sky", face});
    if (!image) return failure(image.error());
    faces[face] = std::move(*image);
  }
  return faces;
}

/// How many faces and levels it has.
ivec2 slicesOf(const Renderer& renderer, std::string_view label) {
  for (const TextureInfo& texture : renderer.textures()) {
    if (texture.label == label) return {texture.faces, texture.levels};
  }
  return ivec2(1);
}

Result<Loaded> gatherBake(App& app, int size) {
  if (size != 0 && (size < kSmallestBake || size > kLargestBake)) {
    return failure("a bake's size must be from 8 to 2048");
  }
  if (const Result<> settled = settleSky(app, size); !settled) return failure(settled.error());
  Renderer& renderer = app.display.renderer();
  if (const Result<> baked = renderer.bakeLighting(size); !baked) return failure(baked.error());

  Loaded loaded{.sky = Sky{app.scene().sky.source}};
  for (const char* map : {"irradiance", "prefiltered", "brdf"}) {
    const ivec2 slices = slicesOf(renderer, map);
    for (int slice = 0; slice < slices.x * slices.y; ++slice) {
      const Result<FloatImage> image =
          renderer.readTexture({map, slice % slices.x, slice / slices.x});
      if (!image) return failure(image.error());
      loaded.extras.push_back(bakedImage(map, *image));
    }
  }
  return loaded;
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

std::vector<NamedFile> homeworkExtras(const Document& document, const std::string& student) {
  const bool isSigned = document.homework && !document.homework->student.empty();
  const auto& [camera, clock, explained, exact] = document.viewpoint;
  // A lesson from the student's disk goes by its file's name alone.
  const bool isOwn = document.lesson && document.lesson->isOwn;
  const std::string_view lesson = isOwn ? fileName(document.lessonName()) : document.lessonName();
  return writeHomework({{.lesson = std::string(lesson),
                         .time = clock.time,
                         .paused = clock.paused,
                         .explained = explained},
                        document.shaderEdits(),
                        isSigned ? document.homework->student : student});
}

Result<Loaded> gatherExport(App& app, Export what, int size) {
  if (what == Export::Scene) return Loaded{.scene = sceneToSave(app.document())};
  if (what == Export::Homework) {
    if (const std::string& error = app.display.shaderError(); !error.empty()) {
      app.messages.warn(
          "This homework does not compile, so whoever opens it will see no picture.\n" +
          error.substr(0, error.find('\n')));
    }
    return Loaded{.scene = sceneToSave(app.document()),
                  .extras = homeworkExtras(app.document(), app.keeper.studentName())};
  }
  if (isBake(what)) return gatherBake(app, size);
  if (app.scene().sky.image) return Loaded{.sky = app.scene().sky};
  // The generated sky exists only on the GPU.
  if (const Result<> settled = settleSky(app); !settled) return failure(settled.error());
  const Result<CubeImages> faces = readSky(app.display.renderer());
  if (!faces) return failure(faces.error());
  return Loaded{
      .sky = Sky{app.scene().sky.source, std::make_shared<const SkyImage>(packedSky(*faces))}};
}

}  // namespace mirrorball
