// Real skies and models against the values in their folder's MANIFEST.tsv.
#include <gmock/gmock.h>

#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

#include "core/text_scan.hpp"
#include "io/files/disk.hpp"
#include "io/files/paths.hpp"
#include "io/image/exr.hpp"
#include "io/loading/measures.hpp"
#include "io/sky/sky_sampling.hpp"
#include "support/asset_roots.hpp"
#include "support/io_fixtures.hpp"

namespace mirrorball::test {
namespace {

using testing::HasSubstr;

/// The numbers after `key` in a row of the manifest.
vec3 fact(const std::string& row, const std::string& key, vec3 fallback = vec3(0)) {
  if (const std::size_t at = row.find(key); at != std::string::npos) {
    (void)std::sscanf(&row[at + key.size()], "%f,%f,%f", &fallback.x, &fallback.y, &fallback.z);
  }
  return fallback;
}

void expectClose(vec3 found, vec3 stated, float share) {
  for (int axis = 0; axis < 3; ++axis) {
    EXPECT_NEAR(found[axis], stated[axis], share * std::abs(stated[axis]) + 1e-6F);
  }
}

/// The mean step between the texels on either side of a cube's edges.
float seamError(const SkyImage& sky) {
  const int size = sky.images[0].width;
  float sum = 0;
  for (int step = 0; step < kCubeFaces * size; ++step) {
    const float along = (static_cast<float>(step % size) + 0.5F) / static_cast<float>(size);
    const int face = step / size;
    sum +=
        glm::distance(sampleSky(sky, {face, {along, 0}}), sky.images[face].linear(step % size, 0));
  }
  return 2 * sum / static_cast<float>(kCubeFaces * size);
}

void expectSky(const Loaded& loaded, const std::string& row) {
  const SkyImage& sky = *loaded.sky->image;
  const float exposure = fact(row, "EXPOSURE=", vec3(1)).x;
  const SkyMeasures measures = measure(sky);
  EXPECT_THAT(row, HasSubstr(std::to_string(loaded.skyFacts.size.x) + "x" +
                             std::to_string(loaded.skyFacts.size.y)));
  expectClose({measures.max, 0, 0}, fact(row, " max=") / exposure, 0.003F);
  expectClose(measures.mean, fact(row, "mean_rgb=") / exposure, 0.003F);
  if (!sky.isPanorama()) {
    EXPECT_LT(seamError(sky), 0.2F * glm::length(measures.mean));
  }
}

void expectModel(const Model& model, const std::string& row) {
  const ModelMeasures measures = measure(model);
  EXPECT_EQ(measures.triangles, fact(row, "tris=").x);
  expectClose({measures.area, 0, 0}, fact(row, "area="), 0.002F);
  expectClose(model.bounds.min, fact(row, "bbox_min="), 1e-4F);
  expectClose(model.bounds.max, fact(row, "bbox_max="), 1e-4F);
  EXPECT_EQ(model.missing.empty(), !row.contains(" upstream"));
}

const char* refusalFor(const std::string& row) {
  if (row.contains("UTF-16")) return "UTF-16";
  if (row.contains("square chart")) return "sky.layout=spheremap";
  return row.contains("tris=0 ") ? "no faces" : nullptr;
}

TEST(Samples, EveryRowOfTheManifestHolds) {
  if (samplesDir().empty()) GTEST_SKIP() << "MIRRORBALL_SAMPLES is not set";
  const std::string folder = samplesDir().string() + "/";
  DiskFiles disk;
  const Result<Bytes> manifest = disk.read(folder + "MANIFEST.tsv");
  ASSERT_EQ(errorOf(manifest), "no error");
  std::string_view rows = **manifest;
  takeLine(rows);
  ASSERT_FALSE(rows.empty());
  while (!rows.empty()) {
    const std::string row(takeLine(rows));
    const std::string path = folder + row.substr(0, row.find('\t'));
    SCOPED_TRACE(path);
    const Result<Loaded> loaded = load(disk, {&path, 1}, {.decodeExr = decodeExr});
    if (const char* cause = refusalFor(row)) {
      EXPECT_THAT(errorOf(loaded), testing::AllOf(HasSubstr(path), HasSubstr(cause)));
    } else if (!loaded) {
      ADD_FAILURE() << loaded.error().message;
    } else if (loaded->sky) {
      expectSky(*loaded, row);
    } else {
      expectModel(*loaded->models.at(0).model, row);
    }
  }
}

/// Files of the kinds that people report, against the values in field/MANIFEST.tsv.
class FieldSamples : public testing::Test {
 protected:
  void SetUp() override {
    if (samplesDir().empty()) GTEST_SKIP() << "MIRRORBALL_SAMPLES is not set";
  }

  static Result<Loaded> open(const char* name, SkyLayoutChoice layout = SkyLayoutChoice::Auto) {
    DiskFiles disk;
    const std::string path = samplesDir().string() + "/field/" + name;
    return load(disk, {&path, 1}, {.skyLayout = layout, .decodeExr = decodeExr});
  }

  static SkyImage skyOf(const char* name, ivec2 size) {
    const Loaded loaded = open(name).value();
    EXPECT_EQ(loaded.skyFacts.layout, "equirect");
    EXPECT_EQ(loaded.skyFacts.size, size);
    return *loaded.sky->image;
  }
};

TEST_F(FieldSamples, RadianceIsTrue) {
  const SkyMeasures photo = measure(skyOf("gain_map.jpg", {1024, 512}));
  EXPECT_NEAR(photo.max, 11093, 0.03F * 11093);
  expectClose(photo.mean, {0.2026F, 0.1715F, 0.1162F}, 0.03F);
  const SkyMeasures aces = measure(skyOf("aces_primaries.exr", {256, 128}));
  EXPECT_NEAR(aces.max, 724, 0.005F * 724);
  expectClose(aces.mean, {0.515F, 0.483F, 0.613F}, 0.005F);
}

TEST_F(FieldSamples, TexelsAreInTheirPlaces) {
  const auto expectLitOnly = [](const SkyImage& sky, ivec2 first, ivec2 last) {
    const auto isLit = [&](ivec2 at) { return sky.images[0].linear(at.x, at.y) != vec3(0); };
    EXPECT_TRUE(isLit(first) && isLit(last));
    EXPECT_FALSE(isLit(first - ivec2(0, 1)) || isLit(last + ivec2(0, 1)));
  };
  expectLitOnly(skyOf("data_window.exr", {256, 128}), {20, 10}, {219, 109});
  expectLitOnly(skyOf("partial_panorama.jpg", {2000, 1000}), {0, 333}, {1999, 665});

  const Loaded turned = open("exif_upside_down.jpg").value();
  const Loaded wide = open("wide_panorama.jpg", SkyLayoutChoice::Equirect).value();
  for (const vec2 uv : {vec2(0.2F, 0.1F), {0.6F, 0.3F}, {0.9F, 0.3F}}) {
    expectClose(sampleSky(*turned.sky->image, {0, uv}), sampleSky(*wide.sky->image, {0, uv}), 0.1F);
  }
  EXPECT_THAT(errorOf(open("wide_panorama.jpg")), HasSubstr("sky.layout=equirect"));
}

TEST_F(FieldSamples, ModelsKeepTheirShapeAndOpacity) {
  const ModelMeasures ball = measure(*open("survey_coordinates.obj")->models.at(0).model);
  EXPECT_EQ(ball.triangles, 9216U);
  EXPECT_NEAR(ball.area, 50.22, 0.005);
  EXPECT_EQ(open("pane.obj")->models.at(0).model->parts[0].material.opacity, 0.25F);
}

}  // namespace
}  // namespace mirrorball::test
