#include "techniques/ibl/filtered_probe.hpp"

namespace mirrorball {
namespace {

constexpr const char* kLabel = "probe filter";

void layOverSky(gl::Device& device, const gl::Texture& cubeMap, const RadianceMap& sky,
                const gl::Texture& target) {
  device.drawCube(kLabel, target, 0, {"ibl/probe_over_sky.glsl"}, [&](gl::Program& program) {
    bindSky(program, sky)
        .set("uCubeMap", cubeMap)
        .set("uTexelAngle", 2 / static_cast<float>(target.size().x));
  });
}

}  // namespace

void FilteredProbe::filter(gl::Device& device, const gl::Texture& cubeMap, const RadianceMap& sky,
                           const SplitSky& split, Levels levels) {
  prefiltered.ensure(gl::radianceCube(kPrefilteredSize, kPrefilteredLevels));
  if (levels[0]) layOverSky(device, cubeMap, sky, prefiltered);
  if ((levels >> 1).none()) return;

  source_.ensure(gl::radianceCube(levels[1] ? 128 : 64, gl::kAllLevels));
  layOverSky(device, cubeMap, {&split.smooth, sky.scale, sky.cubeFromWorld}, source_);
  source_.generateMipmaps();
  lights_ = split.lights;
  for (vec4& direction : lights_.directions)
    direction = vec4(vec3(direction) * sky.cubeFromWorld, 0);
  for (vec4& irradiance : lights_.irradiances) irradiance *= sky.scale;
  for (int level = 1; level < kPrefilteredLevels; ++level) {
    if (levels[level])
      convolve(device, kLabel, Convolution::GgxLobe, {source_, 0, &lights_, true}, prefiltered,
               level);
  }
}

}  // namespace mirrorball
