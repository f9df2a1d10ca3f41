#include "frame/texture_catalog.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace mirrorball {

bool TextureCatalog::Entry::isNamed(std::string_view label) const {
  const std::size_t mark = pattern.find('#');
  if (mark == std::string_view::npos) return label == pattern;
  const std::string digits = std::to_string(number);
  return label.size() + 1 == pattern.size() + digits.size() &&
         label.starts_with(pattern.substr(0, mark)) &&
         label.substr(mark, digits.size()) == digits && label.ends_with(pattern.substr(mark + 1));
}

void TextureCatalog::add(std::string_view pattern, int number, const ViewedTexture& viewed) {
  if (viewed.texture != nullptr && *viewed.texture) entries_.push_back({pattern, number, viewed});
}

void TextureCatalog::list(const Frame& frame) {
  using Kind = TextureKind;
  entries_.clear();
  const float skyScale = frame.sky.scale();
  add("sky", 0, {&frame.sky.cube(), Kind::Radiance, skyScale});
  if (const SkyLight& light = frame.lighting.skyLight; light.brdfTable != nullptr) {
    add("irradiance", 0, {light.irradiance.cube, Kind::Radiance, skyScale});
    add("prefiltered", 0, {light.prefiltered.cube, Kind::Radiance, skyScale});
    add("brdf", 0, {light.brdfTable, Kind::RedGreen});
  }
  const Shadows& shadows = frame.lighting.shadows;
  for (int i = 0; i < shadows.count; ++i) {
    add("shadow #", i, {shadows.maps[i], Kind::Depth, shadows.nearPlane});
    entries_.back().light = shadows.lights[i] + frame.scene.options().origin;
  }
  const DirectionalShadows& directional = shadows.directional;
  for (int i = 0; i < directional.count * directional.cascades; ++i)
    add("cascade #", i, {.texture = directional.maps, .kind = Kind::Grey, .layer = i});
  add("light probes", 0, {frame.lightProbes.grid().texture});
  listReflections(frame.reflections);
  add("glossy surfaces", 0,
      {.texture = &frame.glossy.surfaces.layers, .kind = Kind::Signed, .layer = 0});
  add("glossy reflections", 0, {.texture = &frame.glossy.light.layers, .layer = 0});
  add("ssao normal", 0, {&frame.ssao.geometry.color, Kind::Plain});
  add("ssao depth", 0, {&frame.ssao.geometry.depth, Kind::Depth, frame.view.nearPlane});
  add("ssao raw", 0, {&frame.ssao.raw.color, Kind::Grey});
  add("ssao blurred", 0, {&frame.ssao.blurred.color, Kind::Grey});
  add("gbuffer albedo", 0, {&frame.deferred.albedo, Kind::Radiance});
  add("gbuffer normal", 0, {&frame.deferred.normal, Kind::Signed});
  add("gbuffer emissive", 0, {&frame.deferred.emissive});
  add("backdrop", 0, {&frame.backdrop.texture});
  if (frame.pathTracer) add("path traced", 0, {frame.pathTracer->picture()});
  const gl::Target& drawn = frame.plan.drawsToDisplay() ? frame.display : frame.radiance;
  add("depth", 0, {&drawn.depth, Kind::Depth, frame.view.nearPlane});
  if (frame.deferred.albedo) {
    mat4 camera(frame.view.rayFromScreen());
    camera[3] = vec4(frame.view.eye + frame.scene.options().origin, 1);
    add("gbuffer position", 0,
        {.texture = &drawn.depth,
         .kind = Kind::Position,
         .scale = frame.view.nearPlane,
         .camera = camera});
  }
  add("hdr", 0, {&frame.radiance.color, frame.plan.isPacked() ? Kind::Packed : Kind::Radiance});
  int level = 0;
  for (const gl::Target& target : frame.bloom.levels) add("bloom #", level++, {&target.color});
  add("display", 0, {&frame.display.color, Kind::Plain});
}

void TextureCatalog::listReflections(const Reflections& reflections) {
  using Kind = TextureKind;
  const ProbeAtlas& atlas = reflections.atlas;
  for (int i = 0; i < kMaxProbes; ++i) {
    if (const CubeMap* cube = reflections.cubes[i]) {
      add("probe #", i, {&cube->color, Kind::Captured});
      add("probe # distance", i, {&cube->depth, Kind::Distance, cube->camera.nearPlane});
    } else if (atlas.has(i)) {
      add("probe #", i, {&atlas.color, Kind::Captured, 1, false, &atlas, i});
      add("probe # distance", i, {&atlas.depth, Kind::Distance, 1, false, &atlas, i});
    }
    if (atlas.has(i)) {
      add("probe # foreground", i,
          {&atlas.color, Kind::Captured, 1, false, &atlas, i, kForegroundLayer});
      add("probe # background", i,
          {&atlas.color, Kind::Captured, 1, false, &atlas, i, kBackgroundLayer});
    }
    add("probe # filtered", i, {&reflections.filtered[i].prefiltered});
  }
  const SphereMap& sphereMap = reflections.sphereMaps[0];
  add("sphere map", 0, {&sphereMap.texture(), Kind::Radiance, sphereMap.scale(), false});
  add("flat mirrors", 0, {&reflections.planar.pictures()});
  add("ray traced", 0, {&reflections.rayTracer.picture()});
}

const std::vector<TextureInfo>& TextureCatalog::infos() {
  infos_.resize(entries_.size());
  for (std::size_t i = 0; i < entries_.size(); ++i) {
    const Entry& entry = entries_[i];
    TextureInfo& info = infos_[i];
    info.label = entry.pattern;
    if (const std::size_t mark = info.label.find('#'); mark != std::string::npos) {
      info.label.replace(mark, 1, std::to_string(entry.number));
    }
    const gl::TextureSpec& spec = entry.viewed.texture->spec();
    info.format = spec.format.name;
    info.size = entry.viewed.size();
    info.faces = entry.faces();
    info.levels = spec.levels;
    info.light = entry.light;
  }
  return infos_;
}

Result<ViewedTexture> TextureCatalog::find(const TextureSlice& slice) const {
  for (const Entry& entry : entries_) {
    if (!entry.isNamed(slice.label)) continue;
    ViewedTexture viewed = entry.viewed;
    if (slice.face < 0 || slice.face >= entry.faces() || slice.level < 0 ||
        slice.level >= viewed.texture->spec().levels) {
      return failure("the texture \"" + std::string(slice.label) + "\" has no such face or level");
    }
    viewed.face = slice.face;
    viewed.level = slice.level;
    return viewed;
  }
  return failure("this frame has no texture \"" + std::string(slice.label) + "\"");
}

}  // namespace mirrorball
