#include "render/lighting.hpp"

#include <array>
#include <string_view>

namespace mirrorball {

gl::Program& bindSky(gl::Program& program, const RadianceMap& sky) {
  return program.set("uSky", sky.cube)
      .set("uSkyScale", sky.scale)
      .set("uSkyFromWorld", sky.cubeFromWorld);
}

gl::Program& bindPrefiltered(gl::Program& program, const RadianceMap& prefiltered) {
  return program.set("uPrefiltered", prefiltered.cube)
      .set("uPrefilteredScale", prefiltered.scale)
      .set("uPrefilteredFromWorld", prefiltered.cubeFromWorld);
}

gl::Variant& Lighting::specialize(gl::Variant& variant) const {
  if (variant.has(gl::Switch::Scatters)) {
    const int directionalCount = shadows.directional.count - (sun ? 1 : 0);
    variant.set(gl::Switch::Sun, sun.has_value())
        .set(gl::Switch::Indirect, indirect.has_value())
        .set(gl::Switch::ShadowCount, shadows.count)
        .set(gl::Switch::DirectionalShadowCount, directionalCount)
        .set(gl::Switch::ShapedLights, hasShapedLights)
        .set(gl::Switch::UnshadowedLights, lightCount > shadows.count + directionalCount)
        // Four taps that lie more than a texel apart would show as four shadows.
        .set(gl::Switch::WideShadowFilter, shadows.spread > 0.9F * shadows.texel)
        .set(gl::Switch::Ssao, mayHaveOcclusion);
  }
  return variant.set(gl::Switch::NoFresnel, !glassFresnel)
      .set(gl::Switch::OneSurface, !glassBackSurface);
}

void Lighting::bind(gl::Program& program) const {
  bindSky(program, sky);
  bindPrefiltered(program, skyLight.prefiltered)
      .set("uIrradiance", skyLight.irradiance.cube)
      .set("uIrradianceScale", skyLight.irradiance.scale)
      .set("uIrradianceFromWorld", skyLight.irradiance.cubeFromWorld)
      .set("uBrdfTable", skyLight.brdfTable)
      .set("uMultipleScattering", multipleScattering)
      .set("uLightCount", lightCount)
      .set("uShadowNear", shadows.nearPlane)
      .set("uShadowLift", shadows.lift)
      .set("uShadowSpread", shadows.spread);
  if (indirect) indirect->bind(program);
  if (ground) {
    program.set("uGround", vec4(ground->center + vec3(0, ground->cameraHeight, 0), ground->radius))
        .set("uSunOnGround", sun ? sun->irradiance * glm::max(sun->direction.y, 0.F) : vec3(0));
  }
  constexpr std::array<std::string_view, kMaxShadows> kNames{"uShadow0", "uShadow1", "uShadow2",
                                                             "uShadow3"};
  for (int i = 0; i < shadows.count; ++i) program.set(kNames[i], shadows.maps[i]);

  const DirectionalShadows& directional = shadows.directional;
  if (directional.count == 0) return;
  program.set("uCascades", directional.maps)
      .set("uCascadeFromWorld", directional.cascadeFromWorld)
      .set("uCascadeCount", directional.cascades)
      .set("uCascadeGrowth", directional.growth)
      .set("uCascadeLift", directional.lift)
      .set("uCascadeSpread", directional.spread);
  if (!sun) return;
  program.set("uSun", vec4(sun->direction, sun->radius))
      .set("uSunIrradiance", sun->irradiance)
      .set("uBlockers", directional.blockers);
}

}  // namespace mirrorball
