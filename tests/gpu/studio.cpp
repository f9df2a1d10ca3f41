#include "gpu/studio.hpp"

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <glm/ext/matrix_clip_space.hpp>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "gl/api.hpp"
#include "platform/native/asset_roots.hpp"
#include "platform/native/headless_context.hpp"

namespace mirrorball::test {
namespace {

Image radianceImage(ivec2 size, const std::function<vec3(vec2)>& radiance) {
  std::vector<vec3> values;
  float peak = 0;
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      values.push_back(radiance((vec2(x, y) + 0.5F) / vec2(size)));
      peak = glm::max(peak, maxComponent(values.back()));
    }
  }
  Image image{size.x, size.y, PixelFormat::Rgb9e5, 1, {}};
  while (peak / image.scale > kMaxRgb9e5) image.scale *= 2;
  for (const vec3 value : values) image.texels.push_back(packRgb9e5(value / image.scale));
  return image;
}

Material made(MaterialType type, vec3 color, float roughness) {
  Material material;
  material.type = type;
  material.color = color;
  material.roughness = roughness;
  return material;
}

}  // namespace

Sky panoramaSky(const Radiance& radiance, int width) {
  const Image image = radianceImage({width, width / 2},
                                    [&](vec2 uv) { return radiance(directionFromPanoramaUv(uv)); });
  return {"test", std::make_shared<const SkyImage>(SkyImage{{image}})};
}

Sky facesSky(const Radiance& radiance, int size) {
  SkyImage sky;
  for (int face = 0; face < kCubeFaces; ++face) {
    sky.images.push_back(radianceImage(
        ivec2(size), [&](vec2 uv) { return radiance(directionFromCubePoint({face, uv})); }));
  }
  return {"test", std::make_shared<const SkyImage>(sky)};
}

Sky uniformSky(float radiance) {
  return panoramaSky([=](vec3) { return vec3(radiance); }, 16);
}

Material unlit(vec3 color) { return made(MaterialType::Unlit, color, 0); }
Material mirror(float roughness) { return made(MaterialType::Mirror, vec3(1), roughness); }

Material pbr(vec3 color, float metallic, float roughness) {
  Material material = made(MaterialType::Pbr, color, roughness);
  material.metallic = metallic;
  return material;
}

Material glass(float ior) {
  Material material = made(MaterialType::Glass, vec3(1), 0);
  material.ior = ior;
  return material;
}

Object shape(Shape kind, const Material& material, vec3 position, vec3 scale) {
  Object object;
  object.shape = kind;
  object.material = material;
  object.position = position;
  object.scale = scale;
  return object;
}

Texture picture(ivec2 size, PixelFormat format, std::vector<std::uint32_t> texels) {
  return {"test",
          std::make_shared<const Image>(Image{size.x, size.y, format, 1, std::move(texels)})};
}

float differingShare(const FloatImage& a, const FloatImage& b, float tolerance) {
  float count = 0;
  for (std::size_t i = 0; i < a.texels.size(); ++i) {
    if (!(difference(a.texels[i], b.texels[i]) <= tolerance)) ++count;
  }
  return count / static_cast<float>(a.texels.size());
}

vec3 meanOf(const FloatImage& image) {
  glm::dvec3 sum(0);
  for (const vec4& texel : image.texels) sum += glm::dvec3(texel);
  return sum / static_cast<double>(image.texels.size());
}

std::optional<vec3> sphereHit(const Ray& ray, vec3 center, float radius) {
  const float closest = glm::dot(center - ray.origin, ray.direction);
  const float miss = glm::distance(ray.at(closest), center);
  if (miss > radius || closest < 0) return {};
  return ray.at(closest - std::sqrt(radius * radius - miss * miss));
}

void Studio::SetUp() {
  static const auto context = HeadlessContext::create();
  ASSERT_TRUE(context) << context.error().message;
  useNativeAssetRoots();
  renderer = std::make_unique<Renderer>(sources);
  scene.sky = panoramaSky(directionColor);
  scene.camera = {{0, 0, 4}, {0, 0, 0}, 45};
  settings.tonemap = ToneMapper::None;
  settings.bloomEnabled = false;
  settings.ssaoEnabled = false;
  settings.antialias = false;
  settings.indirect = Indirect::Sky;
}

void Studio::TearDown() {
  if (renderer) {
    EXPECT_EQ(glGetError(), GL_NO_ERROR);
  }
}

FrameRequest Studio::request(bool settle) const {
  return {.scene = scene,
          .settings = settings,
          .camera = scene.camera,
          .time = time,
          .size = size,
          .settle = settle,
          .limits = limits};
}

FloatImage Studio::draw() {
  scene.touch();
  const Result<FloatImage> image = renderer->renderLinear(request());
  EXPECT_TRUE(image) << image.error().message;
  return image ? *image : FloatImage(size.x, size.y);
}

FloatImage Studio::play(double seconds) {
  time = seconds;
  const Result<FloatImage> image = renderer->renderLinear(request(false));
  EXPECT_TRUE(image) << image.error().message;
  return image ? *image : FloatImage(size.x, size.y);
}

Ray Studio::rayThrough(int x, int y) const {
  return scene.camera.rayThrough((vec2(x, y) + 0.5F) / vec2(size), vec2(size).x / vec2(size).y);
}

vec2 Studio::project(vec3 point) const {
  const vec4 clip =
      glm::perspective(glm::radians(scene.camera.fov), vec2(size).x / vec2(size).y, 0.1F, 100.F) *
      scene.camera.viewFromWorld() * vec4(point, 1);
  return 0.5F + vec2(0.5F, -0.5F) * vec2(clip) / clip.w;
}

vec3 Studio::colorAt(const FloatImage& image, vec3 point) const {
  const ivec2 pixel(project(point) * vec2(size));
  EXPECT_EQ(pixel, glm::clamp(pixel, ivec2(0), size - 1)) << "the point is off the picture";
  return image.at(glm::clamp(pixel.x, 0, size.x - 1), glm::clamp(pixel.y, 0, size.y - 1));
}

float Studio::worstError(const FloatImage& image,
                         const std::function<std::optional<vec3>(const Ray&)>& expected) const {
  float worst = 0;
  int checked = 0;
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      const std::optional<vec3> truth = expected(rayThrough(x, y));
      if (!truth) continue;
      const float error = difference(image.at(x, y), *truth);
      worst = std::isnan(error) ? INFINITY : glm::max(worst, error);
      ++checked;
    }
  }
  EXPECT_GT(checked, 20);
  return worst;
}

int Studio::draws(std::string_view label) const {
  int count = 0;
  for (const gl::PassRecord& pass : renderer->log().passes) {
    if (pass.label == label) count += pass.draws;
  }
  return count;
}

}  // namespace mirrorball::test
