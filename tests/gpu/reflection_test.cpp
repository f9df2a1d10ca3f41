#include <array>
#include <cmath>
#include <memory>
#include <optional>
#include <vector>

#include "gpu/studio.hpp"

namespace mirrorball::test {
namespace {

constexpr std::array kAllModes{ReflectionMode::Parallax,  ReflectionMode::Dynamic,
                               ReflectionMode::Box,       ReflectionMode::Static,
                               ReflectionMode::Spheremap, ReflectionMode::Raytraced};
constexpr std::array kExactModes{ReflectionMode::Parallax, ReflectionMode::Raytraced};

/// The ray after a sphere reflects it, if it hits well inside the outline.
std::optional<Ray> offSphere(const Ray& ray, vec3 center = vec3(0), float radius = 1) {
  if (!sphereHit(ray, center, 0.9F * radius)) return {};
  const vec3 point = *sphereHit(ray, center, radius);
  return Ray{point, glm::reflect(ray.direction, (point - center) / radius)};
}

class Reflection : public Studio {
 protected:
  /// An unlit floor whose colour tells where it was hit.
  void addMappedFloor(float height, vec3 center) {
    const auto mesh = std::make_shared<Mesh>(*shapeMesh(Shape::Plane));
    for (const vec3 corner : mesh->positions)
      mesh->colors.emplace_back(0.5F + corner.x, 0.5F + corner.z, 0);
    const Model floor{{{"", unlit(vec3(1)), mesh}}, mesh->bounds};
    scene.objects.push_back({.model = std::make_shared<const Model>(floor),
                             .position = center + vec3(0, height, 0),
                             .scale = vec3(8)});
  }

  static std::optional<vec3> mappedFloorAlong(const std::optional<Ray>& ray, float height,
                                              vec3 center) {
    if (!ray || ray->direction.y >= 0) return {};
    const vec3 hit = ray->at((center.y + height - ray->origin.y) / ray->direction.y) - center;
    if (std::abs(hit.x) > 3 || std::abs(hit.z) > 3) return {};
    return vec3(0.5F + hit.x / 8, 0.5F + hit.z / 8, 0);
  }
};

TEST_F(Reflection, EveryMethodShowsTheSkyInAMirrorSphere) {
  scene.objects = {shape(Shape::Sphere, mirror())};
  scene.camera.position = {1.5F, 2, 3};
  for (const ReflectionMode mode : kAllModes) {
    settings.reflectionMode = mode;
    const float error = worstError(draw(), [](const Ray& ray) -> std::optional<vec3> {
      const std::optional<Ray> reflected = offSphere(ray);
      if (!reflected) return {};
      return directionColor(reflected->direction);
    });
    EXPECT_LT(error, 0.02F) << static_cast<int>(mode);
  }
}

TEST_F(Reflection, EveryMethodWorksOnAFlatMirrorAndOnAModel) {
  Object model = shape(Shape::Sphere, mirror(), vec3(0), {2, 2, 0.5F});
  model.model = std::make_shared<const Model>(
      Model{{{"", {}, shapeMesh(Shape::Box)}}, shapeMesh(Shape::Box)->bounds, {}});
  scene.camera.position = {1, 0.5F, 4};
  for (const Object& object : {model, shape(Shape::Box, mirror(), vec3(0), {2, 2, 0.5F})}) {
    scene.objects = {object};
    for (const ReflectionMode mode : kAllModes) {
      settings.reflectionMode = mode;
      const float error = worstError(draw(), [](const Ray& ray) -> std::optional<vec3> {
        const vec3 hit = ray.at((0.25F - ray.origin.z) / ray.direction.z);
        if (std::abs(hit.x) > 0.9F || std::abs(hit.y) > 0.9F) return {};
        return directionColor(ray.direction * vec3(1, 1, -1));
      });
      EXPECT_LT(error, 0.02F) << static_cast<int>(mode);
    }
  }
}

TEST_F(Reflection, CorrectedMethodsFindTheFloorAwayFromTheOriginAndThePlainOneDoesNot) {
  const vec3 center(7, 3, -5);
  scene.objects = {shape(Shape::Sphere, mirror(), center)};
  addMappedFloor(-1, center);  // The sphere touches it.
  scene.camera = {center + vec3(1, 0.5F, 3.5F), center, 45};
  const auto errorOf = [&](ReflectionMode mode) {
    settings.reflectionMode = mode;
    return worstError(draw(), [&](const Ray& ray) {
      return mappedFloorAlong(offSphere(ray, center), -1, center);
    });
  };
  EXPECT_LT(errorOf(ReflectionMode::Raytraced), 0.01F);
  EXPECT_LT(errorOf(ReflectionMode::Parallax), 0.02F);
  EXPECT_LT(errorOf(ReflectionMode::Box), 0.02F);
  EXPECT_GT(errorOf(ReflectionMode::Dynamic), 0.1F);
}

TEST_F(Reflection, ARayThatPassesBehindAnObjectFindsTheFloorThatItHides) {
  const vec3 ball(0.8F, -0.6F, 1.6F);
  scene.objects = {shape(Shape::Sphere, mirror()),
                   shape(Shape::Sphere, unlit({0, 0, 1}), ball, vec3(0.3F))};
  addMappedFloor(-1, vec3(0));
  size = {320, 240};
  scene.camera.position = {0, 2, 3.5F};
  const float error = worstError(draw(), [&](const Ray& ray) -> std::optional<vec3> {
    const std::optional<Ray> reflected = offSphere(ray);
    if (!reflected || sphereHit(ray, ball, 0.35F)) return {};
    if (sphereHit(*reflected, ball, 0.25F)) return vec3(0, 0, 1);
    return sphereHit(*reflected, ball, 0.35F) ? std::nullopt
                                              : mappedFloorAlong(reflected, -1, vec3(0));
  });
  EXPECT_LT(error, 0.03F);
}

TEST_F(Reflection, ARayThatPassesOverAPedestalFindsTheFloorThatItHides) {
  size = {320, 240};
  scene.sky = uniformSky(0);
  scene.camera = {{0, 1.2F, 4}, {0, 1, 0}, 35};
  for (const Object& stand :
       {shape(Shape::Box, unlit({1, 0, 0}), {0, 0.15F, 0}, {1.2F, 0.3F, 1.2F}),
        shape(Shape::Box, unlit({1, 0, 0}), {0, 0.15F, 0}, {2.4F, 0.3F, 2.4F}),
        shape(Shape::Torus, unlit({1, 0, 0}), {0, 0.2F, 0}, vec3(0.7F))}) {
    scene.objects = {shape(Shape::Sphere, mirror(), {0, 1.3F, 0}), stand,
                     shape(Shape::Plane, unlit({1, 1, 1}), vec3(0), vec3(30))};
    const FloatImage image = draw();
    // Down the middle of the ball's lower half there is floor and then stand, and no gap of sky.
    for (float y = -0.3F; y > -0.9F; y -= 0.005F)
      ASSERT_GT(colorAt(image, {0, 1.3F + y, std::sqrt(1 - y * y)}).r, 0.9F) << y;
  }
}

TEST_F(Reflection, MirrorsShowEachOtherForAsManyBouncesAsAsked) {
  const vec3 other(2.2F, 0, 0.8F);
  Material tinted = mirror();
  tinted.color = {1, 0.5F, 0.25F};
  scene.objects = {shape(Shape::Sphere, mirror()), shape(Shape::Sphere, tinted, other)};
  for (const ReflectionMode mode : kExactModes) {
    for (const int bounces : {0, 1}) {
      settings.reflectionMode = mode;
      settings.reflectionBounces = bounces;
      const float error = worstError(draw(), [&](const Ray& ray) -> std::optional<vec3> {
        const std::optional<Ray> first = offSphere(ray);
        const std::optional<Ray> second = first ? offSphere(*first, other) : std::nullopt;
        if (!second || sphereHit(*second, vec3(0), 1.1F) || sphereHit(ray, other, 1.1F)) return {};
        return bounces == 0 ? vec3(0) : tinted.color * directionColor(second->direction);
      });
      EXPECT_LT(error, 0.02F) << static_cast<int>(mode) << " with " << bounces;
    }
  }
}

TEST_F(Reflection, ARayGoesOnInTheProbeOfAMirrorThatIsNoSphere) {
  scene.objects = {shape(Shape::Sphere, mirror()),
                   shape(Shape::Box, mirror(), {3, 0, 1}, {0.5F, 3, 3}),
                   shape(Shape::Box, unlit({1, 0, 0}), {0, 2.5F, 2})};
  settings.reflectionMode = ReflectionMode::Raytraced;
  const FloatImage truth = draw();
  settings.reflectionMode = ReflectionMode::Parallax;
  EXPECT_LT(differingShare(draw(), truth, 0.05F), 0.01F);
  settings.reflectionBounces = 0;
  EXPECT_GT(differingShare(draw(), truth, 0.05F), 0.02F);
}

TEST_F(Reflection, GlassBendsAtBothSurfacesAndReflectsByFresnel) {
  scene.objects = {shape(Shape::Sphere, glass())};
  for (const ReflectionMode mode : kExactModes) {
    settings.reflectionMode = mode;
    const float error = worstError(draw(), [](const Ray& ray) -> std::optional<vec3> {
      if (!sphereHit(ray, vec3(0), 0.6F)) return {};
      const vec3 entry = *sphereHit(ray, vec3(0), 1);
      const vec3 inside = glm::refract(ray.direction, entry, 1 / 1.5F);
      const vec3 exit = entry - 2 * glm::dot(entry, inside) * inside;
      // Up to 37 degrees from the normal, the reflected share stays between 4% and 4.4%.
      return 0.042F * directionColor(glm::reflect(ray.direction, entry)) +
             0.958F * directionColor(glm::refract(inside, -exit, 1.5F));
    });
    EXPECT_LT(error, 0.04F) << static_cast<int>(mode);
  }
}

TEST_F(Reflection, GlassLosesNoLightAndDispersionSplitsColours) {
  scene.objects = {shape(Shape::Sphere, glass())};
  scene.objects[0].material->dispersion = 0.1F;
  for (const ReflectionMode mode : kExactModes) {
    settings.reflectionMode = mode;
    scene.sky = uniformSky(1);
    EXPECT_LT(worstError(draw(), [](const Ray&) { return vec3(1); }), 0.01F);
    scene.sky = panoramaSky([](vec3 d) { return vec3(d.y > 0.3F ? 1 : 0); });
    float split = 0;
    for (const vec4& texel : draw().texels) split = glm::max(split, std::abs(texel.r - texel.b));
    EXPECT_GT(split, 0.5F);
  }
}

TEST_F(Reflection, ARayThatCirclesInsideGlassLeavesNoBlackSpeck) {
  scene.sky = uniformSky(1);
  scene.objects = {shape(Shape::Torus, glass(2.4F), vec3(0), {1, 2, 1})};
  scene.camera = {{0, 1.5F, 3}, vec3(0), 45};
  settings.reflectionBounces = 8;
  // A faint branch may still run out of bounces, but most of each pixel's light must arrive.
  EXPECT_LT(worstError(draw(), [](const Ray&) { return vec3(1); }), 0.5F);
}

TEST_F(Reflection, EachRoundOfPlainCubeMapsAddsABounce) {
  // Near its middle, the ball shows a tinted one that stands behind the camera.
  Material tinted = mirror();
  tinted.color = {1, 0.5F, 0.25F};
  scene.sky = uniformSky(1);
  scene.objects = {shape(Shape::Sphere, mirror()),
                   shape(Shape::Sphere, tinted, {0, 0, 9}, vec3(4))};
  settings.reflectionMode = ReflectionMode::Dynamic;
  const vec3 aside(0.12F, 0, 0.99F);
  settings.reflectionBounces = 0;
  EXPECT_EQ(colorAt(draw(), aside), vec3(0));
  settings.reflectionBounces = 1;
  EXPECT_LT(difference(colorAt(draw(), aside), tinted.color), 0.01F);
}

TEST_F(Reflection, AMirrorFarFromTheOriginShowsWhatItDoesThere) {
  const auto drawnAt = [&](vec3 center) {
    scene.objects = {shape(Shape::Sphere, mirror(), center),
                     shape(Shape::Box, pbr({1, 0, 0}, 0, 1), center + vec3(1.5F, -0.5F, 1.25F))};
    addMappedFloor(-1, center);
    scene.lights = {{center + vec3(-2, 3, 3), vec3(1), 30}};
    scene.camera = {center + vec3(1, 0.5F, 3.5F), center, 45};
    return draw();
  };
  for (const ReflectionMode mode : kAllModes) {
    settings.reflectionMode = mode;
    EXPECT_LT(differingShare(drawnAt({70000, 0, -70000}), drawnAt(vec3(0)), 0.02F), 0.001F)
        << static_cast<int>(mode);
  }
}

TEST_F(Reflection, GlassIgnoresAMetallicMapAndEmission) {
  scene.objects = {shape(Shape::Sphere, glass())};
  for (const ReflectionMode mode : kExactModes) {
    settings.reflectionMode = mode;
    scene.objects[0].material->setMap(Map::Metallic, {});
    scene.objects[0].material->emissive = vec3(0);
    const FloatImage plain = draw();
    scene.objects[0].material->setMap(Map::Metallic,
                                      picture(ivec2(1), PixelFormat::Rgba8, {0xFFB0B0B0}));
    scene.objects[0].material->emissive = vec3(1);
    EXPECT_EQ(differingShare(draw(), plain, 0.001F), 0);
  }
}

TEST_F(Reflection, ABubbleSpreadsRaysAndMirrorsThosePastTheCriticalAngle) {
  constexpr float kIor = 0.75F;
  scene.objects = {shape(Shape::Sphere, glass(kIor))};
  for (const ReflectionMode mode : kExactModes) {
    settings.reflectionMode = mode;
    const float error = worstError(draw(), [&](const Ray& ray) -> std::optional<vec3> {
      const std::optional<Ray> reflected = offSphere(ray);
      if (!reflected) return {};
      if (!sphereHit(ray, vec3(0), kIor + 0.02F)) return directionColor(reflected->direction);
      if (!sphereHit(ray, vec3(0), 0.4F)) return {};
      const vec3 entry = reflected->origin;
      const vec3 inside = glm::refract(ray.direction, entry, 1 / kIor);
      const vec3 exit = entry - 2 * glm::dot(entry, inside) * inside;
      // Up to 24 degrees from the normal, the reflected share stays between 2% and 2.3%.
      return 0.021F * directionColor(reflected->direction) +
             0.979F * directionColor(glm::refract(inside, -exit, kIor));
    });
    EXPECT_LT(error, 0.02F) << static_cast<int>(mode);
  }
}

TEST_F(Reflection, ARoughMirrorShowsTheMovingSceneBlurred) {
  scene.sky = uniformSky(0);
  scene.objects = {shape(Shape::Sphere, mirror(0.4F)),
                   shape(Shape::Box, unlit({4, 0, 0}), {3, 0, 0}, vec3(1.5F))};
  scene.objects[1].orbit = 2;
  const vec3 right(0.6F, 0, 0.8F);
  const vec3 left(-0.6F, 0, 0.8F);
  const FloatImage first = draw();
  EXPECT_GT(colorAt(first, right).r, 1);
  EXPECT_LT(colorAt(first, right).r, 3.5F);
  EXPECT_LT(colorAt(first, left).r, 0.05F);
  EXPECT_NEAR(colorAt(play(1), left).r, colorAt(first, right).r, 0.3F);
}

TEST_F(Reflection, PhongMixesItsLitColourWithThreeTenthsOfTheReflection) {
  Material material;
  material.type = MaterialType::Phong;
  material.color = {0.2F, 0.4F, 0.6F};
  scene.sky = uniformSky(1);
  scene.objects = {shape(Shape::Sphere, material),
                   shape(Shape::Box, unlit({0, 2, 0}), {0, 0, 6}, {6, 6, 1})};
  for (const ReflectionMode mode : kExactModes) {
    settings.reflectionMode = mode;
    EXPECT_LT(difference(colorAt(draw(), vec3(0)), 0.7F * material.color + vec3(0, 0.6F, 0)),
              0.01F);
  }
}

TEST_F(Reflection, AFrozenSphereMapIsWrongOnlyNearItsBlindSpot) {
  scene.sky = panoramaSky(
      [](vec3 d) { return vec3(0.5F + 0.5F * std::sin(12 * d.x) * std::sin(12 * d.y)); });
  scene.objects = {shape(Shape::Sphere, mirror())};
  settings.reflectionMode = ReflectionMode::Spheremap;
  settings.sphereMapSize = 96;
  draw();
  scene.camera.position = {0, 0, -4};
  settings.sphereMapLive = false;
  const FloatImage frozen = play(0);
  settings.sphereMapLive = true;
  EXPECT_GT(differingShare(frozen, play(0), 0.1F), 0.005F);
}

TEST_F(Reflection, ALoadedSphereMapIsShownUpright) {
  scene.objects = {shape(Shape::Sphere, mirror())};
  scene.sphereMap =
      picture({1, 4}, PixelFormat::Srgba8, {0xFF0000FF, 0xFF0000FF, 0xFFFF0000, 0xFFFF0000});
  settings.reflectionMode = ReflectionMode::Spheremap;
  const FloatImage image = draw();
  EXPECT_LT(difference(colorAt(image, {0, 0.5F, 0.86F}), {1, 0, 0}), 0.01F);
  EXPECT_LT(difference(colorAt(image, {0, -0.5F, 0.86F}), {0, 0, 1}), 0.01F);
}

TEST_F(Reflection, TheSplitShowsOneMethodOnEachSide) {
  scene.objects = {shape(Shape::Sphere, mirror())};
  addMappedFloor(-1, vec3(0));
  settings.reflectionMode = ReflectionMode::Raytraced;
  const FloatImage right = draw();
  settings.reflectionMode = ReflectionMode::Dynamic;
  FloatImage expected = draw();
  for (int y = 0; y < size.y; ++y) {
    for (int x = size.x / 2; x < size.x; ++x) expected.at(x, y) = right.at(x, y);
  }
  settings.compareView = CompareView::Split;
  EXPECT_EQ(differingShare(draw(), expected, 0.001F), 0);
}

TEST_F(Reflection, TheErrorMapCountsThePixelsThatShowTheSkyInPlaceOfTheFloor) {
  scene.sky = uniformSky(0);
  scene.objects = {shape(Shape::Sphere, mirror()),
                   shape(Shape::Plane, unlit(vec3(1)), {0, -1.5F, 0}, vec3(6))};
  size = {320, 240};
  float onBall = 0;
  float showingFloor = 0;
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      const Ray ray = rayThrough(x, y);
      const std::optional<vec3> point = sphereHit(ray, vec3(0), 1);
      if (!point) continue;
      ++onBall;
      const Ray reflected{*point, glm::reflect(ray.direction, *point)};
      const vec3 hit = reflected.at((-1.5F - point->y) / reflected.direction.y);
      if (reflected.direction.y < 0 && maxComponent(glm::abs(hit)) < 3) ++showingFloor;
    }
  }

  settings.compareView = CompareView::Error;
  const auto shareOf = [&](ReflectionMode mode) {
    settings.reflectionMode = mode;
    draw();
    return renderer->wrongShare().value_or(1);
  };
  // The measure forgives a band of one pixel around the floor's reflection.
  EXPECT_LT(shareOf(ReflectionMode::Static), showingFloor / onBall);
  EXPECT_GT(shareOf(ReflectionMode::Static), 0.85F * showingFloor / onBall);
  EXPECT_LT(shareOf(ReflectionMode::Parallax), 0.003F);
}

TEST_F(Reflection, TheRayTracerRefinesInSlicesToTheSettledPicture) {
  scene.objects = {shape(Shape::Sphere, mirror(), vec3(0), vec3(1.4F)),
                   shape(Shape::Torus, unlit({1, 0, 0}), {0, -1, 0}, vec3(2))};
  settings.reflectionMode = ReflectionMode::Raytraced;
  FrameRequest slice = request(false);
  slice.sliceScale = 0.1F;
  FloatImage refined;
  int frames = 0;
  for (; (frames == 0 || !renderer->settled()) && frames < 50; ++frames)
    refined = *renderer->renderLinear(slice);
  EXPECT_GT(frames, 3);
  EXPECT_EQ(differingShare(refined, draw(), 0), 0);
}

TEST_F(Reflection, ExplainGivesTheTrueRaysAndTheDirectionReallySampled) {
  scene.objects = {shape(Shape::Sphere, mirror())};
  addMappedFloor(-1.2F, vec3(0));
  const vec3 point = glm::normalize(vec3(0.3F, -0.6F, 0.7F));
  const Ray reflected =
      *offSphere({scene.camera.position, glm::normalize(point - scene.camera.position)});
  const vec3 onFloor = reflected.at((-1.2F - point.y) / reflected.direction.y);
  for (const ReflectionMode mode : kAllModes) {
    settings.reflectionMode = mode;
    draw();
    const Explanation told = renderer->explain(request(), project(point)).value_or(Explanation());
    const bool corrected = mode == ReflectionMode::Parallax || mode == ReflectionMode::Box;
    EXPECT_LT(difference(told.position, point), 1e-4F);
    EXPECT_LT(difference(told.reflected, reflected.direction), 1e-4F);
    EXPECT_LT(difference(told.sampled, corrected ? glm::normalize(onFloor) : reflected.direction),
              0.02F);
    EXPECT_LT(difference(directionFromCubePoint(told.texel), told.sampled), 1e-4F);
  }
  EXPECT_FALSE(renderer->explain(request(), vec2(0.02F)));
}

}  // namespace
}  // namespace mirrorball::test
