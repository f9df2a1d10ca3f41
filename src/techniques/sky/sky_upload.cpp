#include "techniques/sky/sky_upload.hpp"

#include <algorithm>
#include <bit>

namespace mirrorball {
namespace {

void resamplePanorama(gl::Device& device, const char* label, const Image& image, int size,
                      gl::Texture& cube) {
  Image reduced;
  const Image& source = gl::fitted(image, std::min(gl::maxTextureSize(), 6 * size), reduced);
  gl::Texture panorama;
  panorama.ensure(
      {.format = gl::formatOf(source), .size = {source.width, source.height}, .wrapU = GL_REPEAT});
  panorama.upload(source.texels.data());

  cube.ensure(gl::radianceCube(size, gl::kAllLevels));
  const bool showsTexels = source.width < std::min(2048, 4 * size);
  device.drawCube(label, cube, 0, {"sky/panorama_to_cube.glsl"}, [&](gl::Program& program) {
    program.set("uPanorama", panorama).set("uEnlarges", showsTexels);
  });
}

void uploadFaces(const SkyImage& sky, int limit, int levels, gl::Texture& cube) {
  for (int face = 0; face < kCubeFaces; ++face) {
    Image reduced;
    const Image& source = gl::fitted(sky.images[face], limit, reduced);
    cube.ensure({.target = GL_TEXTURE_CUBE_MAP,
                 .format = gl::formatOf(source),
                 .size = ivec2(source.width),
                 .levels = levels});
    cube.upload(source.texels.data(), face);
  }
}

}  // namespace

int naturalCubeSize(const SkyImage& sky) {
  const int width = sky.images.front().width;
  if (!sky.isPanorama()) return width;
  // A face spans a quarter of the panorama. A small one is enlarged smoothly here, once, so that
  // the background needs only a bilinear read.
  const auto quarter = static_cast<int>(std::bit_ceil(static_cast<unsigned>(width / 4)));
  return std::max(quarter < 1024 ? 3 * quarter / 2 : quarter, 32);
}

void uploadSky(gl::Device& device, const char* label, const SkyImage& sky, int size,
               gl::Texture& cube) {
  const Image& first = sky.images.front();
  if (sky.isPanorama()) {
    resamplePanorama(device, label, first, size, cube);
  } else if (first.format != PixelFormat::Rgb9e5) {
    uploadFaces(sky, size, gl::kAllLevels, cube);
  } else {
    // GL cannot make mips of RGB9_E5.
    gl::Texture faces;
    uploadFaces(sky, 2 * size, 1, faces);
    cube.ensure(gl::radianceCube(size, gl::kAllLevels));
    device.drawCube(label, cube, 0, {"sky/copy_cube.glsl"},
                    [&](gl::Program& program) { program.set("uSource", faces); });
  }
  cube.generateMipmaps();
}

}  // namespace mirrorball
