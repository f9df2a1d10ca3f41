// A renderer on a real GL context, with a scene to fill in. Unless a test says otherwise it draws
// plain radiance: no tone mapping, bloom, SSAO, antialiasing or indirect light.
#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "frame/renderer.hpp"

namespace mirrorball::test {

using Radiance = std::function<vec3(vec3 direction)>;

/// 0.5 + 0.4 d, so a colour tells which way a ray went.
inline vec3 directionColor(vec3 direction) { return 0.5F + 0.4F * direction; }

Sky panoramaSky(const Radiance& radiance, int width = 256);
Sky facesSky(const Radiance& radiance, int size = 32);
Sky uniformSky(float radiance);

Material unlit(vec3 color);
Material pbr(vec3 color, float metallic, float roughness);
Material mirror(float roughness = 0);
Material glass(float ior = 1.5F);
Object shape(Shape kind, const Material& material, vec3 position = vec3(0), vec3 scale = vec3(1));
Texture picture(ivec2 size, PixelFormat format, std::vector<std::uint32_t> texels);

/// The largest difference in any channel.
inline float difference(vec3 a, vec3 b) { return maxComponent(glm::abs(a - b)); }
/// The share of pixels that differ by more than `tolerance`.
float differingShare(const FloatImage& a, const FloatImage& b, float tolerance);
vec3 meanOf(const FloatImage& image);
/// Where a ray first meets a sphere.
std::optional<vec3> sphereHit(const Ray& ray, vec3 center, float radius);

class Studio : public testing::Test {
 protected:
  void SetUp() override;
  void TearDown() override;

  FrameRequest request(bool settle = true) const;
  /// Draws the scene as it now is, settled.
  FloatImage draw();
  /// Draws the next frame of playback, without telling the renderer that the scene changed.
  FloatImage play(double seconds);

  Ray rayThrough(int x, int y) const;
  vec2 project(vec3 point) const;
  /// The pixel that shows a point of the world.
  vec3 colorAt(const FloatImage& image, vec3 point) const;
  /// The largest error over the pixels for which `expected` has an answer.
  float worstError(const FloatImage& image,
                   const std::function<std::optional<vec3>(const Ray&)>& expected) const;
  /// Summed over the last frame's passes with this label.
  int draws(std::string_view label) const;

  gl::ShaderSources sources;
  std::unique_ptr<Renderer> renderer;
  Scene scene;
  Settings settings;
  ivec2 size{160, 120};
  double time = 0;
  MemoryLimits limits;
};

}  // namespace mirrorball::test
