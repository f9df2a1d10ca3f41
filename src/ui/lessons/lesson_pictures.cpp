#include "ui/lessons/lesson_pictures.hpp"

#include <string>

#include "course/link.hpp"
#include "io/files/disk.hpp"
#include "io/image/picture.hpp"
#include "io/image/webp.hpp"

namespace mirrorball::ui {

const gl::Texture& LessonPictures::at(const std::string& path) {
  const auto [entry, isNew] = textures_.try_emplace(path);
  gl::Texture& texture = entry->second;
  if (!isNew) return texture;
  Result<Bytes> bytes = DiskFiles().read(path);
  if (!bytes) bytes = DiskFiles().read(percentDecoded(path));
  const Result<Image> image =
      bytes ? decodePicture(path, **bytes, {.decodeWebp = decodeWebp}) : failure(bytes.error());
  if (!image || image->format != PixelFormat::Srgba8) return texture;

  Image reduced;
  const Image& fitted = gl::fitted(*image, 2048, reduced);
  // Dear ImGui works in the screen's own encoding, so the texture must not decode it.
  texture.ensure(
      {.format = gl::kRgba8, .size = {fitted.width, fitted.height}, .levels = gl::kAllLevels});
  texture.upload(fitted.texels.data());
  texture.generateMipmaps();
  return texture;
}

}  // namespace mirrorball::ui
