#include "io/gltf/textures.hpp"

#include <cmath>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "io/files/paths.hpp"

namespace mirrorball::gltf {
namespace {

// Samplers hold OpenGL's constants.
constexpr int kGlNearest = 9728;
constexpr int kGlClampToEdge = 33071;
constexpr int kGlMirroredRepeat = 33648;

Wrap wrapOf(int mode) {
  if (mode == kGlClampToEdge) return Wrap::Clamp;
  return mode == kGlMirroredRepeat ? Wrap::Mirror : Wrap::Repeat;
}

}  // namespace

Texture Textures::read(const cgltf_texture_view& view, Map use) {
  const cgltf_texture& texture = *view.texture;
  const cgltf_image* image = texture.webp_image != nullptr ? texture.webp_image : texture.image;
  if (image == nullptr) {
    file_.warn("a texture has no picture in a format that can be read");
    return {};
  }
  const auto [entry, isNew] = pictures_.try_emplace(image);
  FoundFile& picture = entry->second;
  if (isNew) picture = fetch(*image);
  if (!picture.bytes || file_.failed()) return {};
  const Result<SharedImage> decoded = cache_.decode(picture, use);
  if (decoded) return {picture.path, *decoded, samplingOf(view)};
  file_.warn(decoded.error().message);
  picture.bytes = nullptr;
  return {};
}

Texture Textures::roughnessFromGlossiness(const cgltf_texture_view& view, float glossiness) {
  Texture texture = read(view, Map::SpecularColor);
  if (!texture.image) return texture;
  texture.image = cache_.derived(texture.source + '\n' + std::to_string(glossiness), [&] {
    Image roughness = *texture.image;
    roughness.format = PixelFormat::Rgba8;
    for (std::uint32_t& texel : roughness.texels) {
      const auto gloss = std::lround(glossiness * static_cast<float>(texel >> 24U));
      texel = 0xFF000000U | 0x010101U * static_cast<std::uint32_t>(255 - gloss);
    }
    return roughness;
  });
  return texture;
}

FoundFile Textures::fetch(const cgltf_image& image) {
  std::string name = normalPath(pathOfUri(image.uri));
  if (image.buffer_view != nullptr) {
    // Named by its bytes, so that images which share them are decoded once.
    name = "the picture in buffer view " + std::to_string(image.buffer_view - file_->buffer_views);
    const std::string_view bytes = file_.bytes(*image.buffer_view);
    if (!file_.allowMemory(bytes.size())) return {};
    return {name, std::make_shared<const std::string>(bytes)};
  }
  const std::string number = "image " + std::to_string(&image - file_->images);
  const Result<Bytes> bytes =
      image.uri != nullptr ? file_.uris().read(image.uri) : failure("it has no uri");
  if (bytes) return {name.empty() ? number : name, *bytes};
  file_.warn((name.empty() ? number + ": " : "") + bytes.error().message);
  return {};
}

Sampling Textures::samplingOf(const cgltf_texture_view& view) {
  Sampling sampling;
  if (const cgltf_sampler* sampler = view.texture->sampler) {
    sampling.wrapU = wrapOf(sampler->wrap_s);
    sampling.wrapV = wrapOf(sampler->wrap_t);
    sampling.isPixelated = sampler->mag_filter == kGlNearest;
  }
  if (view.has_transform != 0) {
    const cgltf_texture_transform& transform = view.transform;
    sampling.offset = {file_.number(transform.offset[0]), file_.number(transform.offset[1])};
    sampling.scale = {file_.number(transform.scale[0]), file_.number(transform.scale[1])};
    sampling.rotation = file_.number(transform.rotation);
  }
  return sampling;
}

}  // namespace mirrorball::gltf
