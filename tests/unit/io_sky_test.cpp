// Skies in every layout, in and out.
#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "io/export/bake_export.hpp"
#include "io/export/bundle.hpp"
#include "io/export/sky_export.hpp"
#include "io/loading/measures.hpp"
#include "io/sky/cube_faces.hpp"
#include "io/sky/sky_sampling.hpp"
#include "scene/file/json.hpp"
#include "support/io_fixtures.hpp"

namespace mirrorball::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr int kSize = 16;

/// What a viewer inside sees on a face, stated apart from the code under test.
struct View {
  vec3 ahead;
  vec3 up;

  vec3 radianceAt(ivec2 texel) const {
    return radianceAtUv((vec2(texel % kSize) + 0.5F) / vec2(kSize));
  }

  vec3 radianceAtUv(vec2 uv) const {
    const vec2 at = 2.F * uv - 1.F;
    return radianceFrom(glm::normalize(ahead + at.x * glm::cross(ahead, up) - at.y * up));
  }
};
const View kRight{{1, 0, 0}, {0, 1, 0}};
const View kLeft{{-1, 0, 0}, {0, 1, 0}};
const View kTop{{0, 1, 0}, {0, 0, 1}};
const View kBottom{{0, -1, 0}, {0, 0, -1}};
const View kFront{{0, 0, -1}, {0, 1, 0}};
const View kBack{{0, 0, 1}, {0, 1, 0}};
const std::vector<View> kViews{kRight, kLeft, kTop, kBottom, kFront, kBack};

std::string sheet(ivec2 cells, const std::vector<View>& views) {
  return picture(kSize * cells, ImageFileType::Hdr, [&](ivec2 at) {
    return views[at.y / kSize * cells.x + at.x / kSize].radianceAt(at);
  });
}

FileList faces(const std::vector<std::string>& names, const std::vector<View>& views = kViews) {
  FileList files;
  for (const std::string& name : names) {
    files.push_back({name + ".hdr", sheet({1, 1}, {views[files.size()]})});
  }
  return files;
}

void expectDirections(const Result<Loaded>& loaded, const std::string& layout,
                      float tolerance = 0.02F) {
  ASSERT_EQ(errorOf(loaded), "no error");
  EXPECT_EQ(loaded->skyFacts.layout, layout);
  const SkyImage& sky = *loaded->sky->image;
  float worst = 0;
  for (int point = 0; point < 800; ++point) {
    const vec3 direction =
        directionFromPanoramaUv((vec2(point % 40, point / 40) + 0.5F) / vec2(40, 20));
    if (layout == "spheremap" && direction.z < -0.7F) continue;  // Its blind spot.
    worst = std::max(
        worst, glm::distance(sampleSky(sky, locate(sky, direction)), radianceFrom(direction)));
  }
  EXPECT_LT(worst, tolerance) << layout;
}

TEST(SkyLayouts, OnePictureInEachShape) {
  const View any = kTop;
  const View backTurned{kBack.ahead, -kBack.up};
  expectDirections(loadFiles({{"a.hdr", directionsPanorama(64)}}), "equirect");
  expectDirections(loadFiles({{"a.hdr", sheet({6, 1}, kViews)}}), "strip");
  expectDirections(loadFiles({{"a.hdr", sheet({1, 6}, kViews)}}), "vertical-strip");
  expectDirections(loadFiles({{"a.hdr", sheet({4, 3}, {any, kTop, any, any, kLeft, kFront, kRight,
                                                       kBack, any, kBottom, any, any})}}),
                   "cross");
  expectDirections(loadFiles({{"a.hdr", sheet({3, 4}, {any, kTop, any, kLeft, kFront, kRight, any,
                                                       kBottom, any, any, backTurned, any})}}),
                   "vertical-cross");
}

/// Loads a sheet of views that has been stretched to `size`.
Result<Loaded> loadStretched(ivec2 size, ivec2 cells, const std::vector<View>& views,
                             SkyLayoutChoice layout) {
  const auto colorAt = [&](ivec2 texel) {
    const vec2 at = (vec2(texel) + 0.5F) * vec2(cells) / vec2(size);
    return views[static_cast<int>(at.y) * cells.x + static_cast<int>(at.x)].radianceAtUv(
        glm::fract(at));
  };
  return loadFiles({{"a.hdr", picture(size, ImageFileType::Hdr, colorAt)}}, {},
                   {.skyLayout = layout});
}

TEST(SkyLayouts, ANamedGridMayBeStretched) {
  using enum SkyLayoutChoice;
  const View any = kTop;
  const View backTurned{kBack.ahead, -kBack.up};
  expectDirections(
      loadStretched({128, 128}, {4, 3},
                    {any, kTop, any, any, kLeft, kFront, kRight, kBack, any, kBottom, any, any},
                    Cross),
      "cross");
  expectDirections(loadStretched({128, 128}, {3, 4},
                                 {any, kTop, any, kLeft, kFront, kRight, any, kBottom, any, any,
                                  backTurned, any},
                                 VerticalCross),
                   "vertical-cross");
  expectDirections(loadStretched({256, 32}, {6, 1}, kViews, Strip), "strip");
  expectDirections(loadStretched({32, 256}, {1, 6}, kViews, VerticalStrip), "vertical-strip");
  EXPECT_THAT(errorOf(loadStretched({32, 32}, {6, 1}, kViews, Strip)),
              HasSubstr("a.hdr: 32x32 is too far from the 6:1"));
}

TEST(SkyLayouts, ANamedPanoramaMayHaveAnyShape) {
  for (const ivec2 size : {ivec2(74, 40), {64, 64}, {64, 48}, {192, 32}}) {
    const std::string file = picture(size, ImageFileType::Hdr, [&](ivec2 at) {
      return radianceFrom(directionFromPanoramaUv((vec2(at) + 0.5F) / vec2(size)));
    });
    const Result<Loaded> loaded =
        loadFiles({{"a.hdr", file}}, {}, {.skyLayout = SkyLayoutChoice::Equirect});
    expectDirections(loaded, "equirect");
    EXPECT_EQ(loaded->skyFacts.size, size);

    Scene scene;
    scene.sky = *loaded->sky;
    const Result<Loaded> saved = loadFiles({{"saved.zip", *saveBundle(scene)}});
    ASSERT_EQ(errorOf(saved), "no error");
    expectDirections(Loaded{.sky = saved->scene->sky}, "");
  }
}

TEST(SkyLayouts, ANamedMirrorBallLiesInTheMiddle) {
  const std::string file = picture({96, 64}, ImageFileType::Hdr, [](ivec2 at) {
    return radianceFrom(directionFromSphereMapUv((vec2(at.x - 16, at.y) + 0.5F) / 64.F));
  });
  expectDirections(loadFiles({{"a.hdr", file}}, {}, {.skyLayout = SkyLayoutChoice::Spheremap}),
                   "spheremap");
}

TEST(SkyLayouts, OpenExrsOwnStrip) {
  const std::vector<View> views{kRight, kLeft, kTop, kBottom, kBack, kFront};
  const auto colorAt = [&](ivec2 at) { return views[at.y / kSize].radianceAt(at); };
  expectDirections(
      loadFiles({{"a.exr", exrPicture({kSize, 6 * kSize}, colorAt, {.isEnvironment = true})}}),
      "vertical-strip");
}

TEST(SkyLayouts, SixFilesUnderEachNaming) {
  const std::vector<std::vector<std::string>> namings{
      {"posx", "negx", "posy", "negy", "posz", "negz"},
      {"Sky_PX", "Sky_NX", "Sky_PY", "Sky_NY", "Sky_PZ", "Sky_NZ"},
      {"a+x", "a-x", "a+y", "a-y", "a+z", "a-z"},
      {"bright_Right", "bright_Left", "bright_Top", "bright_Bottom", "bright_Front", "bright_Back"},
      {"right_1k", "left_1k", "up_1k", "down_1k", "front_1k", "back_1k"}};
  for (const std::vector<std::string>& names : namings) {
    expectDirections(loadFiles(faces(names)), "faces");
    expectDirections(loadFiles(faces(names), {"."}), "faces");
  }
}

TEST(SkyLayouts, QuakesTopAndBottomAreTurned) {
  const View top{kTop.ahead, {1, 0, 0}};
  const View bottom{kBottom.ahead, {-1, 0, 0}};
  expectDirections(loadFiles(faces({"q_lf", "q_rt", "q_up", "q_dn", "q_ft", "q_bk"},
                                   {kRight, kLeft, top, bottom, kFront, kBack})),
                   "faces");
}

TEST(SkyLayouts, FacesOfMixedFormatsShareOne) {
  FileList files = faces({"px", "nx", "py", "ny", "pz"});
  files.push_back({"nz.png", picture(ivec2(kSize), ImageFileType::Png,
                                     [](ivec2 at) { return kBack.radianceAt(at); })});
  expectDirections(loadFiles(files), "faces");
}

TEST(SkyLayouts, FaultsAreNamed) {
  FileList files = faces({"px", "nx", "py", "ny", "pz"});
  EXPECT_THAT(errorOf(loadFiles(files)), AllOf(HasSubstr("only 5"), HasSubstr("missing: nz")));
  files.push_back({"nz.png", plainPng({8, 8})});
  EXPECT_THAT(errorOf(loadFiles(files)), HasSubstr("nz.png: the faces differ in size"));
  files.back().bytes = plainPng({16, 8});
  EXPECT_THAT(errorOf(loadFiles(files)), HasSubstr("nz.png: a cube's face must be square"));
  EXPECT_THAT(errorOf(loadFiles({{"ball.png", plainPng({8, 8})}})),
              AllOf(HasSubstr("ball.png"), HasSubstr("sky.layout=spheremap")));
  EXPECT_THAT(errorOf(loadFiles({{"a.png", plainPng({160, 90})}})),
              AllOf(HasSubstr("160x90 is not the shape"), HasSubstr("sky.layout=equirect")));
  EXPECT_THAT(errorOf(loadFiles({{"a.png", plainPng({8, 4})}, {"b.png", plainPng({8, 4})}})),
              HasSubstr("both skies"));
}

Result<Loaded> converted(const Result<Loaded>& from, SkyExport request) {
  return loadFiles(*exportSky(*from->sky->image, request), {},
                   {.skyLayout = SkyLayoutChoice::Spheremap});
}

TEST(SkyExport, EveryLayoutLoadsBackTheSame) {
  const Result<Loaded> panorama = loadFiles({{"a.hdr", directionsPanorama(64)}});
  for (const ImageFileType type : {ImageFileType::Hdr, ImageFileType::Pfm, ImageFileType::Png}) {
    const Result<Loaded> cube = converted(panorama, {SkyTarget::Faces, type});
    expectDirections(cube, "faces");
    expectDirections(converted(cube, {SkyTarget::Equirect, type}), "equirect");
    expectDirections(converted(cube, {SkyTarget::Equirect, type, 49}), "equirect");
    expectDirections(converted(cube, {SkyTarget::Cross, type, 21}), "cross");
    expectDirections(converted(cube, {SkyTarget::Spheremap, type, 64}), "spheremap", 0.03F);
  }
}

TEST(SkyExport, ASunOfOneTexelKeepsItsEnergy) {
  for (const ivec2 sun : {ivec2(40, 20), {0, 32}, {80, 31}, {101, 9}}) {
    const Result<Loaded> sky =
        loadFiles({{"a.hdr", picture({128, 64}, ImageFileType::Hdr,
                                     [&](ivec2 at) { return vec3(at == sun ? 2e5F : 0.1F); })}});
    const float mean = measure(*sky->sky->image).mean.r;
    for (const int size : {0, 21, 50}) {
      const Result<Loaded> cube = converted(sky, {SkyTarget::Faces, ImageFileType::Hdr, size});
      EXPECT_NEAR(measure(*cube->sky->image).mean.r, mean, 0.06F * mean) << sun.x << " at " << size;
    }
  }
}

TEST(SkyExport, RowsMayBeMadeInAnyOrder) {
  const Result<Loaded> loaded = loadFiles({{"a.hdr", directionsPanorama(128)}});
  const ForEach backwards = [](int count, const std::function<void(int)>& work) {
    while (count > 0) work(--count);
  };
  const SkyExport request{SkyTarget::Cross, ImageFileType::Pfm, 50};
  const FileList files = *exportSky(*loaded->sky->image, request, {}, backwards);
  EXPECT_TRUE(files == *exportSky(*loaded->sky->image, request));
  expectDirections(loadFiles(files), "cross");
}

TEST(SkyExport, CanBeCancelledAndIsLimited) {
  const Result<Loaded> loaded = loadFiles({{"a.hdr", directionsPanorama(16)}});
  const SkyImage& sky = *loaded->sky->image;
  EXPECT_THAT(errorOf(exportSky(sky, {}, [](std::string_view, float) { return false; })),
              HasSubstr("cancelled"));
  EXPECT_THAT(errorOf(exportSky(sky, {.size = 16385})), HasSubstr("limit"));
}

TEST(BakeExport, HarmonicsAndFacesAreInWorldDirections) {
  BakedLighting lighting{.brdf = FloatImage(2, 2)};
  for (int face = 0; face < kCubeFaces; ++face) {
    FloatImage& image = lighting.irradiance[face] = FloatImage(kSize, kSize);
    for (int texel = 0; texel < kSize * kSize; ++texel) {
      const vec2 uv = (vec2(texel % kSize, texel / kSize) + 0.5F) / vec2(kSize);
      image.texels[texel] = vec4(radianceFrom(directionFromCubePoint({face, uv})), 1);
    }
  }
  lighting.prefiltered.assign(2, lighting.irradiance);
  const FileList files = exportBakedLighting(lighting);
  EXPECT_EQ(files[4], (NamedFile{"irradiance_posz.hdr",
                                 encodeImage(lighting.irradiance[4], ImageFileType::Hdr)}));

  const JsonDocument manifest(files.back().bytes, files.back().name);
  const std::vector<Json> terms = manifest.root()["sh"]["coefficients"].items();
  ASSERT_EQ(terms.size(), 9U);
  const float linear = 0.4F / 0.488603F;
  const std::array<vec3, 9> expected{
      vec3(0.5F / 0.282095F), {0, linear, 0}, {0, 0, linear}, {linear, 0, 0}};
  for (std::size_t term = 0; term < 9; ++term) {
    EXPECT_LT(glm::distance(terms[term].vector(), expected[term]), 0.01F) << term;
  }
}

}  // namespace
}  // namespace mirrorball::test
