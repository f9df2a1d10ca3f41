#include <cmath>
#include <string>

#include "core/color.hpp"
#include "gpu/studio.hpp"

namespace mirrorball::test {
namespace {

class Display : public Studio {
 protected:
  float mapped(ToneMapper mapper, float radiance) {
    scene.sky = uniformSky(radiance);
    settings.tonemap = mapper;
    return draw().at(0, 0).g;
  }

  Image screen() {
    scene.touch();
    return *renderer->renderImage(request());
  }
};

TEST_F(Display, ToneMappersGiveTheirKnownValues) {
  size = {4, 4};
  EXPECT_NEAR(mapped(ToneMapper::None, 7), 7, 0.02F);
  EXPECT_NEAR(mapped(ToneMapper::Exposure, 1.5F), 1 - std::exp(-1.5F), 0.002F);
  EXPECT_NEAR(mapped(ToneMapper::Reinhard, 3), 0.75F, 0.002F);
  EXPECT_NEAR(mapped(ToneMapper::Neutral, 0.5F), 0.46F, 0.002F);
  EXPECT_NEAR(mapped(ToneMapper::Neutral, 2), 0.96F, 0.002F);
  settings.exposure = -2;
  EXPECT_NEAR(mapped(ToneMapper::None, 2), 0.5F, 0.002F);
}

TEST_F(Display, EveryToneMapperRisesFromBlackToWhite) {
  size = {4, 4};
  for (const ToneMapper mapper : {ToneMapper::Neutral, ToneMapper::Exposure, ToneMapper::Reinhard,
                                  ToneMapper::Aces, ToneMapper::Agx}) {
    float last = mapped(mapper, 0);
    EXPECT_NEAR(last, 0, 0.001F);
    for (const float radiance : {0.02F, 0.18F, 1.F, 4.F, 60000.F}) {
      const float value = mapped(mapper, radiance);
      EXPECT_GT(value, last);
      last = value;
    }
    EXPECT_NEAR(last, 1, 0.01F);
  }
}

TEST_F(Display, TheScreenGetsSrgbWithOrWithoutBloom) {
  size = {16, 16};
  settings.antialias = true;
  for (const bool bloom : {false, true}) {
    settings.bloomEnabled = bloom;
    for (const float radiance : {0.001F, 0.02F, 0.214F, 0.7F}) {
      scene.sky = uniformSky(radiance);
      EXPECT_NEAR(screen().texels[0] & 255U, 255 * srgbFromLinear(radiance), 1.01F);
    }
  }
}

TEST_F(Display, BloomSpreadsLightAndKeepsItsEnergy) {
  size = {322, 181};
  scene.sky = uniformSky(0.01F);
  scene.objects = {shape(Shape::Sphere, unlit(vec3(500)), {0.7F, 0.3F, 0}, vec3(0.05F))};
  const FloatImage sharp = draw();
  settings.bloomEnabled = true;
  for (const float threshold : {0.F, 2.F}) {
    settings.bloomThreshold = threshold;
    settings.bloomStrength = 0.5F;
    const FloatImage bloomed = draw();
    EXPECT_NEAR(meanOf(bloomed).g / meanOf(sharp).g, 1, 0.02F);
    EXPECT_GT(colorAt(bloomed, {0.3F, 0.3F, 0}).g, 0.1F);
    EXPECT_LT(colorAt(bloomed, {0.7F, 0.3F, 0}).g, 300);
  }
}

TEST_F(Display, RadiancePastTheHalfFloatRangeLeavesNoBlackSquare) {
  scene.objects = {shape(Shape::Sphere, unlit(vec3(1e9F)), vec3(0), vec3(0.05F))};
  settings.bloomEnabled = true;
  settings.tonemap = ToneMapper::Neutral;
  for (const vec4& pixel : draw().texels) ASSERT_GT(pixel.g, 0.1F);
}

TEST_F(Display, AntialiasingBringsEdgesNearerTheirTrueCoverage) {
  scene.sky = uniformSky(0);
  scene.objects = {shape(Shape::Box, unlit(vec3(1)), vec3(0), {2, 2, 0.01F}),
                   shape(Shape::Box, pbr(vec3(0), 0, 1), {0, 0, -9})};
  const auto squaredError = [&](const FloatImage& fine) {
    FloatImage error = draw();
    for (int y = 0; y < fine.height; ++y) {
      for (int x = 0; x < fine.width; ++x) error.at(x / 8, y / 8) -= fine.at(x, y) / 64.F;
    }
    for (vec4& texel : error.texels) texel *= texel;
    return meanOf(error).g;
  };
  float aliased = 0;
  float multisampled = 0;
  float smoothed = 0;
  float shortOfMemory = 0;
  for (const float degrees : {7.F, 12.F, 19.F, 26.F, 33.F, 40.F}) {
    scene.objects[0].rotation.z = degrees;
    settings.antialias = false;
    settings.pipeline = Pipeline::Forward;
    size = {640, 480};
    const FloatImage fine = draw();
    size = {80, 60};
    aliased += squaredError(fine);
    settings.antialias = true;
    multisampled += squaredError(fine);
    limits.multisampledPixels = 0;
    shortOfMemory += squaredError(fine);
    limits = {};
    settings.pipeline = Pipeline::Deferred;
    smoothed += squaredError(fine);
  }
  EXPECT_LT(multisampled / aliased, 0.3F);
  EXPECT_LT(smoothed / aliased, 0.3F);
  EXPECT_LT(shortOfMemory / aliased, 0.3F);
}

TEST_F(Display, ASizeThatTheGpuCannotDrawIsRefused) {
  size = {1 << 20, 4};
  const Result<Image> image = renderer->renderImage(request());
  ASSERT_FALSE(image);
  EXPECT_NE(image.error().message.find("1048576x4"), std::string::npos);
}

}  // namespace
}  // namespace mirrorball::test
