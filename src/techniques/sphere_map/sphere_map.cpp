#include "techniques/sphere_map/sphere_map.hpp"

namespace mirrorball {

void SphereMap::generate(gl::Device& device, const gl::Texture& cubeMap, const RadianceMap& sky,
                         const mat3& mapFromWorld, int size) {
  picture_ = nullptr;
  scale_ = 1;
  mapFromWorld_ = mapFromWorld;
  generated_.ensure(ivec2(size), gl::kRgba16f);
  device.begin("sphere map", generated_);
  bindSky(device.use({"sphere_map/generate.glsl"}), sky)
      .set("uCubeMap", cubeMap)
      .set("uMapFromWorld", mapFromWorld);
  device.drawFullScreen();
}

void SphereMap::show(const gl::Texture& picture, float scale, const mat3& mapFromWorld) {
  picture_ = &picture;
  scale_ = scale;
  mapFromWorld_ = mapFromWorld;
}

gl::Program& SphereMap::use(gl::Device& device, const gl::Variant& surface) const {
  return device.use(surface.with("sphere_map/environment.glsl"))
      .set("uSphereMap", texture())
      .set("uMapFromWorld", mapFromWorld_)
      .set("uMapScale", scale_);
}

}  // namespace mirrorball
