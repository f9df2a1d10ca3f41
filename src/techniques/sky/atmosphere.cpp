#include "techniques/sky/atmosphere.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "render/texture_viewer.hpp"

namespace mirrorball {
namespace {

constexpr const char* kLabel = "atmosphere";
constexpr int kFirstSize = 96;
// Ahead of the default camera and to its left, so that the sun rakes what it looks at.
constexpr float kSunBearing = -0.85F;

}  // namespace

vec3 Atmosphere::toSun() const {
  const float height = glm::radians(std::min(weather_.sunHeight, 89.9F));
  return {std::cos(height) * std::sin(kSunBearing), std::sin(height),
          -std::cos(height) * std::cos(kSunBearing)};
}

gl::Program& Atmosphere::useSkyShader(gl::Device& device, float texelAngle, bool panorama) const {
  return device.use({"sky/atmosphere.glsl"})
      .set("uClearSky", clearSky_.color)
      .set("uToSun", toSun())
      .set("uClouds", weather_.clouds)
      .set("uTexelAngle", texelAngle)
      .set("uPanorama", panorama);
}

void Atmosphere::start(gl::Device& device, Weather weather, int size, gl::Texture& cube) {
  weather_ = weather;
  clearSky_.ensure({128, 96}, gl::kRgba16f);
  device.begin(kLabel, clearSky_);
  device.use({"sky/clear_sky.glsl"}).set("uToSun", toSun());
  device.drawFullScreen();

  unfinished_ = {};
  size = std::min(size, kFirstSize);
  sharpen(device, size, kCubeFaces * size * size, cube);
}

bool Atmosphere::sharpen(gl::Device& device, int size, int texels, gl::Texture& cube) {
  if (unfinished_.ensure(gl::radianceCube(size, gl::kAllLevels))) rowsDone_ = 0;
  const int lastRow = std::min(rowsDone_ + std::max(texels / size, 1), kCubeFaces * size);
  while (rowsDone_ < lastRow) {
    const int face = rowsDone_ / size;
    const int rows = std::min(lastRow, (face + 1) * size) - rowsDone_;
    device.begin(kLabel, unfinished_, face);
    useSkyShader(device, 2 / static_cast<float>(size), false).set("uFaceAxes", faceAxes(face));
    device.drawInStrips({0, rowsDone_ % size, size, rows});
    rowsDone_ += rows;
  }
  if (rowsDone_ < kCubeFaces * size) return false;
  unfinished_.generateMipmaps();
  cube = std::exchange(unfinished_, {});
  return true;
}

SkyImage Atmosphere::photograph(gl::Device& device) {
  constexpr ivec2 kSize(512, 256);
  gl::Target panorama;
  panorama.ensure(kSize, gl::kRgba16f);
  device.begin(kLabel, panorama);
  useSkyShader(device, kPi / kSize.y, true);
  device.drawInStrips(gl::wholeOf(kSize));

  const FloatImage radiance = readValues(device, {.texture = &panorama.color, .bottomUp = false});
  Image image{kSize.x, kSize.y, PixelFormat::Rgb9e5, 1, {}};
  for (const vec4& texel : radiance.texels) image.texels.push_back(packRgb9e5(texel));
  return {{std::move(image)}};
}

}  // namespace mirrorball
