#include "io/export/bundle.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "io/export/obj_writing.hpp"
#include "io/files/limits.hpp"
#include "io/files/paths.hpp"
#include "io/files/plain_text.hpp"
#include "io/files/zip.hpp"
#include "io/image/image_encoding.hpp"
#include "io/loading/built_in.hpp"
#include "io/sky/cube_faces.hpp"
#include "io/sky/sky_layout.hpp"
#include "scene/file/scene_file.hpp"

namespace mirrorball {
namespace {

/// An .hdr where that holds every bit, as it does for a picture that came from one.
ImageFileType losslessType(std::span<const Image> images) {
  if (images[0].format != PixelFormat::Rgb9e5) return ImageFileType::Png;
  const auto fitsEightBits = [](std::uint32_t texel) {
    constexpr std::uint32_t kLowBits = 1U | 1U << 9U | 1U << 18U;
    return (texel & kLowBits) == 0 || (texel & kLowBits << 8U) == 0;
  };
  const auto fits = [&](const Image& image) {
    int exponent = 0;
    return std::frexp(image.scale, &exponent) == 0.5F &&
           std::ranges::all_of(image.texels, fitsEightBits);
  };
  const bool floatsFit =
      images.size() * images[0].texels.size() <= kMaxFileBytes / 2 / sizeof(vec3);
  return floatsFit && !std::ranges::all_of(images, fits) ? ImageFileType::Pfm : ImageFileType::Hdr;
}

std::string encoded(const Image& image, ImageFileType type) {
  if (type == ImageFileType::Png) return encodePng(image);
  return encodeRows({image.width, image.height}, type,
                    [&](int y, std::span<vec3> row) { image.linearRow(y, row.data()); });
}

/// Writes each sky, model and picture once, and points its source at the copy.
class Bundler {
 public:
  void add(Sky& sky) {
    if (!sky.image || isBuiltInSky(sky.source)) return;
    const std::vector<Image>& images = sky.image->images;
    if (sky.image->isPanorama()) {
      // sky.layout is not saved, so the picture's shape must tell its layout.
      if (!isPanoramaShaped(images[0])) stretchedSky_ = asPanorama(images[0]);
      return addPicture(sky.source, stretchedSky_.texels.empty() ? images[0] : stretchedSky_);
    }
    const ImageFileType type = losslessType(images);
    for (int face = 0; face < kCubeFaces; ++face) {
      Image image = images[counterpartFace(face)];
      mirrorFace(image, face);
      files.push_back({std::string("sky/").append(kFaceFileNames[face]).append(extensionOf(type)),
                       encoded(image, type)});
    }
    sky.source = "./sky";
  }

  void add(Texture& texture) {
    if (texture.image && !isBuiltInFile(texture.source)) addPicture(texture.source, *texture.image);
  }

  void add(Material& material) {
    for (auto& [use, texture] : material.maps) add(texture);
  }

  void add(Object& object) {
    if (object.material) add(*object.material);
    if (!object.model || isBuiltInFile(object.modelSource)) return;
    std::string& name = written_[object.model.get()];
    if (name.empty()) {
      const std::string base = freeName(object.modelSource);
      name = object.model->files.empty() ? addObj(*object.model, base)
                                         : addGltf(object.model->files, base);
    }
    object.modelSource = name;
  }

  std::vector<NamedFile> files;

 private:
  std::string addObj(Model model, const std::string& base) {
    for (ModelPart& part : model.parts) add(part.material);
    files.push_back({base + ".obj", writeObj(model, base + ".mtl")});
    files.push_back({base + ".mtl", writeMtl(model)});
    return base + ".obj";
  }

  /// A glTF model is saved as it came, so nothing of it is lost.
  std::string addGltf(const std::vector<ModelFile>& given, const std::string& base) {
    if (given.size() == 1) {
      return files.emplace_back(base + extension(given[0].path), *given[0].bytes).name;
    }
    const std::string folder = "models/" + base + '/';
    for (const ModelFile& file : given) files.push_back({folder + file.path, *file.bytes});
    return folder + given[0].path;
  }

  void addPicture(std::string& source, const Image& image) {
    std::string& name = written_[&image];
    if (name.empty()) {
      const ImageFileType type = losslessType({&image, 1});
      name = freeName(source).append(extensionOf(type));
      files.push_back({name, encoded(image, type)});
    }
    source = name;
  }

  /// Like the source's, but unique, and safe in an MTL file and on any system.
  std::string freeName(const std::string& source) {
    std::string plain = lowerCase(stem(source).substr(0, 64));
    const auto isUnsafe = [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); };
    std::replace_if(plain.begin(), plain.end(), isUnsafe, '_');
    std::string name = plain;
    for (int copy = 2; !taken_.insert(name).second; ++copy) {
      name = plain + "_" + std::to_string(copy);
    }
    return name;
  }

  Image stretchedSky_;
  std::map<const void*, std::string> written_;
  std::set<std::string> taken_{""};
};

}  // namespace

Result<std::string> saveBundle(const Scene& scene, std::span<const NamedFile> extras) {
  Scene copy = scene;
  Bundler bundler;
  bundler.add(copy.sky);
  bundler.add(copy.sphereMap);
  for (Object& object : copy.objects) bundler.add(object);
  std::vector<NamedFile>& files = bundler.files;
  files.insert(files.begin(), {std::string(kBundleScene), writeScene(copy)});
  for (const NamedFile& extra : extras) {
    files.push_back({std::string(kBundleExtras) + extra.name, extra.bytes});
  }
  std::uint64_t total = 0;
  for (const NamedFile& file : files) total += file.bytes.size();
  if (total > kMaxFileBytes) {
    return failure(
        "the scene's files come to more than the limit of 1 GB, so it could not be opened again");
  }
  return writeZip(files);
}

}  // namespace mirrorball
