#include "renderer/texture_catalog.hpp"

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

void TextureCatalog::list(const FramePasses& passes) {
  using Kind = TextureKind;
  entries_.clear();
  const float skyScale = passes.sky.scale();
  add("sky", 0, {&passes.sky.cube(), Kind::Radiance, skyScale});
  if (passes.lighting.isFor(passes.sky)) {
    add("irradiance", 0, {&passes.lighting.irradiance, Kind::Radiance, skyScale});
    add("prefiltered", 0, {&passes.lighting.prefiltered, Kind::Radiance, skyScale});
    add("brdf", 0, {&passes.lighting.brdfTable.color, Kind::Plain});
  }
  for (int i = 0; i < passes.lights.shadowCount(); ++i) {
    add("shadow #", i, {&passes.lights.shadowMap(i), Kind::Depth, passes.lights.shadowNear()});
    entries_.back().light = passes.lights.position(i);
  }
  const ProbeAtlas& atlas = passes.probes;
  for (int i = 0; i < static_cast<int>(atlas.slots.size()); ++i) {
    add("probe #", i, {&atlas.color(), Kind::Captured, 1, false, &atlas, i});
    add("probe # distance", i, {&atlas.depth(), Kind::Depth, 1, false, &atlas, i});
    if (atlas.isLayered()) {
      add("probe # props", i, {&atlas.color(), Kind::Captured, 1, false, &atlas, i, kPropsLayer});
      add("probe # backdrop", i,
          {&atlas.color(), Kind::Captured, 1, false, &atlas, i, kBackdropLayer});
    }
    add("probe # filtered", i, {&passes.probeFilter.cube(i)});
  }
  add("sphere map", 0,
      {passes.sphereMaps.texture(0), Kind::Radiance, passes.sphereMaps.scale(), false});
  add("ray traced", 0, {&passes.rayTracer.picture()});
  add("ssao normal", 0, {&passes.ssao.geometry.color, Kind::Plain});
  add("ssao depth", 0, {&passes.ssao.geometry.depth, Kind::Depth, passes.view.nearest});
  add("ssao raw", 0, {&passes.ssao.raw.color, Kind::Grey});
  add("ssao blurred", 0, {&passes.ssao.blurred.color, Kind::Grey});
  add("gbuffer albedo", 0, {&passes.deferred.albedo, Kind::Plain});
  add("gbuffer normal", 0, {&passes.deferred.normal, Kind::Signed});
  add("gbuffer emissive", 0, {&passes.deferred.emissive});
  const gl::Target& drawn = passes.plan.drawsToDisplay() ? passes.display : passes.radiance;
  add("depth", 0, {&drawn.depth, Kind::Depth, passes.view.nearest});
  add("hdr", 0, {&passes.radiance.color, passes.plan.isPacked() ? Kind::Packed : Kind::Radiance});
  int level = 0;
  for (const gl::Target& target : passes.bloom.levels) add("bloom #", level++, {&target.color});
  add("display", 0, {&passes.display.color, Kind::Plain});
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
