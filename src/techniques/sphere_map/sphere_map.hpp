// A sphere map is the picture of a mirror ball, which shows nearly every direction at once. It is
// made from a cube map for the current view, unless the scene brings a picture of its own.
// Reference: Williams, "Pyramidal Parametrics", 1983; OpenGL 1.0's GL_SPHERE_MAP.
#pragma once

#include "gl/device.hpp"
#include "render/lighting.hpp"

namespace mirrorball {

class SphereMap {
 public:
  /// `mapFromWorld` is the turn of the view that it is made for.
  void generate(gl::Device& device, const gl::Texture& cubeMap, const RadianceMap& sky,
                const mat3& mapFromWorld, int size);
  /// Radiance is a texel of the picture times `scale`.
  void show(const gl::Texture& picture, float scale, const mat3& mapFromWorld);

  /// Puts a surface's shader in use, with this map as its environment.
  gl::Program& use(gl::Device& device, const gl::Variant& surface) const;

  const gl::Texture& texture() const { return picture_ != nullptr ? *picture_ : generated_.color; }
  float scale() const { return scale_; }

 private:
  gl::Target generated_;
  const gl::Texture* picture_ = nullptr;
  float scale_ = 1;
  mat3 mapFromWorld_{1};
};

}  // namespace mirrorball
