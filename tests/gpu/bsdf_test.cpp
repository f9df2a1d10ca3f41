// The laws that shaders/lib/bsdf.glsl must obey, for random materials and directions.
#include <cmath>
#include <optional>
#include <random>
#include <string>
#include <utility>

#include "gl/readback.hpp"
#include "gpu/studio.hpp"
#include "techniques/ibl/image_based_lighting.hpp"

namespace mirrorball::test {
namespace {

constexpr int kGrid = 128;

// Each pixel is one trial. Over all of them, `above` covers the hemisphere evenly.
constexpr const char* kPrelude = R"(
#include "trace/paths/bsdf_sampling.glsl"
#include "lib/noise.glsl"
uniform int uModel;
uniform vec3 uColor;
uniform vec4 uFinish;
uniform vec2 uGlass;
uniform vec3 uToEye;
in vec2 vUv;
out uvec4 outBits;
Bsdf frosted(Bsdf b, float eta) {
  b.material.metallic = 0.0;
  b.material.transmission = 1.0;
  b.material.roughness = max(b.material.roughness, 0.6);
  b = bsdfAt(b.material, b.normal, b.toEye);
  b.eta = eta;
  return b;
}
void main() {
  Material m = Material(uModel, uColor, vec3(0.0), uFinish.x, uFinish.y, uFinish.z, uGlass.x, uGlass.y, 0.0, uFinish.w);
  const vec3 normal = vec3(0.0, 0.0, 1.0);
  Bsdf b = bsdfAt(m, normal, uToEye);
  vec3 above = sampleCap(0.0, vUv);
  vec3 random = vec3(vUv, randomAt(ivec2(gl_FragCoord.xy)));
  BsdfSample chosen = sampleBsdf(b, random);
  outBits = floatBitsToUint(vec4()";

class Bsdf : public Studio {
 protected:
  void SetUp() override {
    Studio::SetUp();
    // The material reads the BRDF's table, which is baked along with any sky's light.
    SplitSky sky{.version = 1};
    sky.smooth.ensure(gl::radianceCube(16));
    ImageBasedLighting baker;
    gl::Device device(sources, settingsAsGlsl(), gl::Linking::Wait);
    baker.update(device, {&sky.smooth}, sky, {});
    table_ = std::move(baker.brdfTable);
  }

  /// For random materials and eyes, gives `check` the four numbers of a GLSL expression in each
  /// trial.
  void forRandomMaterials(const std::string& expression, bool white, const auto& check) {
    sources.edits["trials.glsl"] = kPrelude + expression + "));\n}";
    gl::Device device(sources, settingsAsGlsl(), gl::Linking::Wait);
    gl::Target target;
    target.ensure(ivec2(kGrid), gl::kRgba32ui);
    std::mt19937 random(14);
    const auto unit = [&] { return std::uniform_real_distribution<float>()(random); };
    for (int round = 0; round < 36; ++round) {
      const bool isPhong = !white && round % 6 == 5;
      const bool isPolished = round % 4 == 3;
      const vec3 color = white ? vec3(1) : vec3{unit(), unit(), unit()};
      const float metallic = round % 3 == 2 ? unit() : static_cast<float>(round % 3);
      const float roughness = isPolished ? 0 : 0.3F + 0.7F * unit();
      const float cosine = 0.15F + 0.85F * unit();
      SCOPED_TRACE(testing::Message() << "round " << round << ": metallic " << metallic
                                      << ", roughness " << roughness << ", N.V " << cosine);
      device.begin("trials", target);
      device.use(gl::Variant{"trials.glsl"}.set(gl::Switch::Transmits, true))
          .set("uModel", isPhong ? 1 : 0)
          .set("uColor", color)
          .set("uFinish", vec4{metallic, roughness, metallic == 1 ? unit() : 0, 0.5F * unit()})
          .set("uGlass", vec2(1.2F + unit(), isPolished && round % 8 == 3 ? 1 : 0))
          .set("uToEye", vec3(std::sqrt(1 - cosine * cosine), 0, cosine))
          .set("uBrdfTable", table_.color)
          .set("uMultipleScattering", true);
      device.drawFullScreen();
      const std::optional<Error> error = device.programs.takeError();
      ASSERT_FALSE(error) << error->message;
      check(gl::readFloats(target));
    }
  }

 private:
  gl::Target table_;
};

TEST_F(Bsdf, IsReciprocal) {
  forRandomMaterials("evaluate(b, above).rg, evaluate(bsdfAt(m, normal, above), uToEye).rg", false,
                     [](const FloatImage& trials) {
                       for (const vec4& f : trials.texels) {
                         ASSERT_NEAR(f.x, f.z, 1e-3F * (f.x + 0.01F));
                         ASSERT_NEAR(f.y, f.w, 1e-3F * (f.y + 0.01F));
                       }
                     });
}

TEST_F(Bsdf, WhiteReturnsAllLightAndNoMore) {
  forRandomMaterials("chosen.weight, 0.0", true, [](const FloatImage& trials) {
    EXPECT_LT(difference(meanOf(trials), vec3(1)), 0.02F);
  });
}

TEST_F(Bsdf, SamplingAgreesWithSummingOverAllDirections) {
  forRandomMaterials(
      "chosen.density == 0.0 ? 0.0 : chosen.weight.r, 2.0 * kPi * evaluate(b, above).r * above.z, "
      "0.0, "
      "0.0",
      false,
      [](const FloatImage& trials) { EXPECT_NEAR(meanOf(trials).x, meanOf(trials).y, 0.015F); });
}

TEST_F(Bsdf, SamplesFallAsItsPdfSays) {
  // Each cap of the hemisphere, about any axis, must get the share of samples that the pdf gives
  // it.
  for (const std::string axis : {"normal", "reflect(-uToEye, normal)", "uToEye"}) {
    const std::string inCap =
        "chosen.density > 0.0 && chosen.toLight.z > 0.0 && dot(chosen.toLight, " + axis + ") > 0.8";
    forRandomMaterials(
        inCap + ", dot(above, " + axis + ") > 0.8 ? 2.0 * kPi * pdf(b, above) : 0.0, 0.0, 0.0",
        false,
        [](const FloatImage& trials) { EXPECT_NEAR(meanOf(trials).x, meanOf(trials).y, 0.015F); });
  }
}

TEST_F(Bsdf, RoughGlassSendsAllLightWhereItsSamplesGo) {
  for (const std::string eta : {"1.0 / 1.8", "1.8"}) {
    // The share that goes through, by sampling and by summing over the far side, and then the whole
    // sum.
    const std::string frosted = "frosted(b, " + eta + ")";
    forRandomMaterials("sampleBsdf(" + frosted +
                           ", random).toLight.z < 0.0, 2.0 * kPi * above.z * evaluate(" + frosted +
                           ", -above).r, 2.0 * kPi * (pdf(" + frosted + ", above) + pdf(" +
                           frosted + ", -above)), 0.0",
                       true, [](const FloatImage& trials) {
                         EXPECT_NEAR(meanOf(trials).x, meanOf(trials).y, 0.015F);
                         EXPECT_NEAR(meanOf(trials).z, 1, 0.015F);
                       });
  }
}

}  // namespace
}  // namespace mirrorball::test
