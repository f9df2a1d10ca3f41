// Dense meshes are drawn with fewer triangles when they are small, and look the same.
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>
#include <utility>

#include "gpu/studio.hpp"

namespace mirrorball::test {
namespace {

class DenseMesh : public Studio {
 protected:
  void SetUp() override {
    Studio::SetUp();
    size = {64, 64};
    scene.camera = {{1, 2, 4}, vec3(0), 45};
  }

  void show(Model model) {
    scene.objects = {{.model = std::make_shared<const Model>(std::move(model))}};
  }

  std::int64_t trianglesDrawn() const {
    std::int64_t count = 0;
    for (const gl::PassRecord& pass : renderer->log().passes) {
      if (std::string_view(pass.label) == "forward shading") count += pass.triangles;
    }
    return count;
  }

  const std::shared_ptr<const Mesh> ball = shapeMesh(Shape::Sphere, 0);
};

TEST_F(DenseMesh, IsDrawnCoarselyFromAfarAndWholeFromNearby) {
  scene.sky = panoramaSky(directionColor);
  scene.objects = {shape(Shape::Sphere, pbr(vec3(0.8F), 0, 0.4F))};
  const FloatImage expected = draw();

  Material paint = pbr(vec3(0.8F), 0, 0.4F);
  paint.doubleSided = true;
  show({.parts = {{"", paint, ball}}});
  EXPECT_LT(differingShare(draw(), expected, 0.02F), 0.01F);  // Its outline has 3% of the pixels.
  EXPECT_LT(trianglesDrawn(), ball->triangleCount() / 3);

  size = {400, 400};
  draw();
  EXPECT_EQ(trianglesDrawn(), ball->triangleCount());
}

TEST_F(DenseMesh, ShowsNoCrackBetweenItsParts) {
  scene.sky = uniformSky(1);
  Model halves;
  for (const bool isLeft : {false, true}) {
    auto half = std::make_shared<Mesh>(*ball);
    half->indices.clear();
    half->bounds.add(vec3(isLeft ? 1.03F : 0.F));  // Each part has its own grid.
    for (std::size_t i = 0; i < ball->indices.size(); ++i) {
      if ((ball->positions[ball->indices[i - i % 3]].x < 0) == isLeft)
        half->indices.push_back(ball->indices[i]);
    }
    halves.parts.push_back({"", unlit(vec3(0)), half});
  }
  show(halves);
  const auto blackWithin = [](const Ray& ray) {
    return sphereHit(ray, vec3(0), 0.9F).transform([](vec3) { return vec3(0); });
  };
  EXPECT_EQ(worstError(draw(), blackWithin), 0);
  EXPECT_LT(trianglesDrawn(), ball->triangleCount() / 2);
}

}  // namespace
}  // namespace mirrorball::test
