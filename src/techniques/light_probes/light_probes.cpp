#include "techniques/light_probes/light_probes.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

#include "techniques/light_probes/placement.hpp"

namespace mirrorball {
namespace {

constexpr float kRaysPerFrame = 65536;
constexpr float kFadePerFrame = 1.F / 8;

}  // namespace

void LightProbes::update(gl::Device& device, const Inputs& inputs) {
  if (device.programs.isWaiting()) return;  // Nothing would be drawn.
  trace(device, inputs);
  if (after_.color) blend(device, inputs);
}

void LightProbes::trace(gl::Device& device, const Inputs& inputs) {
  const Lighting& lighting = inputs.lighting;
  const Subject subject{
      inputs.scene.buildVersion, lighting.skyLight.irradiance, lighting.sun, lighting.lightsVersion,
      device.programs.versionOf("light_probes/") + device.programs.versionOf("ibl/")};
  // While a slider is dragged, starting over at each change would never get anywhere.
  const bool mayStart = !tracer_.isBusy() || !std::isfinite(inputs.effort);
  if (mayStart && std::exchange(traced_, subject) != subject)
    tracer_.start(placeLightProbes(inputs.scene, inputs.camera));
  isCurrent_ = traced_ == subject;
  // The frame that first shows a sky has had enough to do.
  const std::uint64_t sky = lighting.skyLight.irradiance.version;
  const bool waits = std::exchange(skyVersion_, sky) != sky && std::isfinite(inputs.effort);
  if (!tracer_.isBusy() || waits) return;

  TraceTables* tables = inputs.tables();
  if (tables == nullptr) {
    tracer_ = {};
    return;
  }
  tracer_.trace(device, inputs.scene, *tables, lighting, inputs.effort * kRaysPerFrame);
  if (tracer_.isBusy()) return;

  // Light cannot fade from one layout to another, but then it differs little.
  const bool hasMoved = after_.color && tracer_.layout() != layout_;
  layout_ = tracer_.layout();
  std::swap(before_, after_);
  std::swap(after_, tracer_.result());
  tracer_ = {};
  if (hasMoved) before_ = {};
  fade_ = hasMoved ? 1 - kFadePerFrame : 0;
}

void LightProbes::blend(gl::Device& device, const Inputs& inputs) {
  const bool fades = fade_ < 1;
  if (!fades && poseVersion_ == inputs.scene.poseVersion) return;
  const float fade =
      std::min(fade_ + kFadePerFrame * (std::isfinite(inputs.effort) ? 1 : inputs.effort), 1.F);
  const gl::Variant shader{"light_probes/blend.glsl"};
  device.programs.get(shader);
  if (device.programs.isWaiting()) return;

  movers_.update(inputs.scene);
  shown_.ensure(layout_.textureSize(), gl::kRgba16f);
  const ivec4 movedLight(kMovedLightSlot * layout_.size.x, 0, kCubeFaces * layout_.size.x,
                         shown_.size().y);
  device.begin(
      {"light probes", shown_.framebuffer.name(), fades ? gl::wholeOf(shown_.size()) : movedLight});
  gl::Program& program = device.use(shader);
  inputs.lighting.bind(program);
  ProbeGrid{&after_.color, layout_}
      .bind(movers_.bind(program))
      .set("uBefore", before_.color)
      .set("uHasBefore", static_cast<bool>(before_.color))
      .set("uFade", fade);
  device.drawFullScreen();
  fade_ = fade;
  poseVersion_ = inputs.scene.poseVersion;
  if (fades) ++version_;
  if (fades && fade == 1) before_ = {};
}

}  // namespace mirrorball
