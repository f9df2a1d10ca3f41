// KTX2 files as skies, and as what a bake writes.
#include <gmock/gmock.h>
#include <zlib.h>

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "io/export/bake_export.hpp"
#include "io/export/ktx2_writing.hpp"
#include "io/image/ktx2.hpp"
#include "io/loading/measures.hpp"
#include "io/sky/sky_sampling.hpp"
#include "scene/file/json.hpp"
#include "support/io_fixtures.hpp"
#include "support/photo_fixtures.hpp"
#include "techniques/ibl/prefilter.hpp"

namespace mirrorball::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

struct Texture {
  std::int64_t vkFormat = 43;
  ivec2 size{1};
  int faces = 6;
  int layers = 0;
  int supercompression = 0;
  std::string keysAndValues;
  std::string texels;

  std::string file() const {
    const auto keysSize = static_cast<int>(keysAndValues.size());
    return std::string(kKtx2Signature) +
           littleEndian(4, {vkFormat, 1, size.x, size.y, 0, layers, faces, 1, supercompression}) +
           littleEndian(4, {0, 0, 104, keysSize, 0, 0, 0, 0}) +
           littleEndian(8, {104 + keysSize, static_cast<int>(texels.size()), 0}) + keysAndValues +
           texels;
  }
};

Result<Loaded> loaded(const std::string& file) { return loadFiles({{"a.ktx2", file}}); }

std::string sixOf(const std::string& texel) {
  return texel + texel + texel + texel + texel + texel;
}

CubeImages cubeOf(int size, auto radianceAt) {
  CubeImages faces;
  for (int face = 0; face < kCubeFaces; ++face) {
    faces[face] = FloatImage(size, size);
    for (int texel = 0; texel < size * size; ++texel) {
      const vec2 uv = (vec2(texel % size, texel / size) + 0.5F) / vec2(size);
      faces[face].texels[texel] = vec4(radianceAt(directionFromCubePoint({face, uv})), 1);
    }
  }
  return faces;
}

std::string written(const CubeImages& faces) { return writeKtx2(std::vector<TextureLevel>{faces}); }

TEST(Ktx2, ReadsEachUncompressedFormat) {
  const auto expectColor = [](int vkFormat, const std::string& texel, vec3 expected) {
    const Result<Loaded> sky = loaded(Texture{.vkFormat = vkFormat, .texels = sixOf(texel)}.file());
    ASSERT_EQ(errorOf(sky), "no error");
    EXPECT_LT(glm::distance(sky->sky->image->images[5].linear(0, 0), expected), 0.002F) << vkFormat;
  };
  expectColor(23, littleEndian(1, {255, 51, 0}), {1, 0.2F, 0});
  expectColor(29, littleEndian(1, {255, 188, 0}), {1, 0.503F, 0});
  expectColor(37, littleEndian(1, {255, 51, 0, 9}), {1, 0.2F, 0});
  expectColor(43, littleEndian(1, {255, 188, 0, 9}), {1, 0.503F, 0});
  expectColor(44, littleEndian(1, {255, 51, 0, 9}), {0, 0.2F, 1});
  expectColor(50, littleEndian(1, {255, 188, 0, 9}), {0, 0.503F, 1});
  expectColor(90, littleEndian(2, {0x4400, 0x3C00, 0x3800}), {4, 1, 0.5F});
  expectColor(97, littleEndian(2, {0x4400, 0x3C00, 0x7E00, 0}), {4, 1, 0});
  expectColor(106, littleEndian(4, {0x40800000, 0x3F800000, 0x3F000000}), {4, 1, 0.5F});
  expectColor(109, littleEndian(4, {0x49800000, 0, 0, 0}), {1048576, 0, 0});
  expectColor(122, littleEndian(4, {17 << 6 | (15 << 6 | 32) << 11 | 14 << 27}), {4, 1.5F, 0.5F});
  expectColor(123, littleEndian(4, {256 | 64 << 9 | 32 << 18 | 18LL << 27}), {4, 1, 0.5F});
}

TEST(Ktx2, ACubeFromElsewhereIsTheSameAsItsFacesInFiles) {
  Texture texture{.size = ivec2(2)};
  Image strip{2, 12};
  for (std::uint32_t texel = 0; texel < 24; ++texel) {
    strip.texels.push_back(0xFF000000 | texel);
    texture.texels += littleEndian(4, {strip.texels.back()});
  }
  const auto expectSame = [&](const Texture& given) {
    const Result<Loaded> sky = loaded(given.file());
    const Result<Loaded> expected = loadFiles({{"a.png", encodePng(strip)}});
    ASSERT_EQ(errorOf(sky), "no error");
    EXPECT_EQ(sky->skyFacts.layout, "faces");
    EXPECT_EQ(sky->skyFacts.size, ivec2(2));
    for (int face = 0; face < kCubeFaces; ++face) {
      EXPECT_EQ(sky->sky->image->images[face].texels, expected->sky->image->images[face].texels);
    }
  };
  expectSame(texture);

  std::string packed(256, '\0');
  uLongf size = packed.size();
  compress(reinterpret_cast<Bytef*>(packed.data()), &size,
           reinterpret_cast<const Bytef*>(texture.texels.data()), texture.texels.size());
  expectSame({.size = ivec2(2), .supercompression = 3, .texels = packed.substr(0, size)});
}

TEST(Ktx2, APanoramaMayBeStoredBottomUp) {
  Texture texture{
      .size = {4, 2}, .faces = 1, .texels = std::string(16, '\0') + std::string(16, '\xFF')};
  EXPECT_EQ(loaded(texture.file())->sky->image->images[0].linear(0, 0), vec3(0));
  texture.keysAndValues = littleEndian(4, {18}) + std::string("KTXorientation\0ru\0\0\0", 20);
  EXPECT_EQ(loaded(texture.file())->sky->image->images[0].linear(0, 0), vec3(1));
}

TEST(Ktx2, WhatIsNotReadIsNamed) {
  const auto expectRefusal = [](const Texture& texture, const char* cause) {
    EXPECT_THAT(errorOf(loaded(texture.file())), AllOf(StartsWith("a.ktx2: "), HasSubstr(cause)));
  };
  expectRefusal({.vkFormat = 0, .supercompression = 1}, "Basis Universal");
  expectRefusal({.vkFormat = 143}, "BC6H");
  expectRefusal({.vkFormat = 157}, "ASTC");
  expectRefusal({.vkFormat = 9}, "VkFormat 9");
  expectRefusal({.supercompression = 2}, "Zstandard");
  expectRefusal({.layers = 2}, "array");
  expectRefusal({.size = ivec2(8192)}, "limit");
  expectRefusal({.size = ivec2(4096), .supercompression = 3, .texels = "x"}, "damaged");
  expectRefusal({.faces = 5, .texels = std::string(20, 'x')}, "damaged");
  const std::string whole = written(cubeOf(1, radianceFrom));
  for (std::size_t size = kKtx2Signature.size(); size < whole.size(); ++size) {
    ASSERT_THAT(errorOf(loaded(whole.substr(0, size))), HasSubstr("truncated")) << size;
  }
}

TEST(Ktx2, AWrittenCubeLoadsBackInTheSameDirections) {
  const Result<Loaded> back = loaded(written(cubeOf(16, radianceFrom)));
  const SkyImage& sky = *back->sky->image;
  for (int point = 0; point < 200; ++point) {
    const vec3 direction =
        directionFromPanoramaUv((vec2(point % 20, point / 20) + 0.5F) / vec2(20, 10));
    EXPECT_LT(glm::distance(sampleSky(sky, locate(sky, direction)), radianceFrom(direction)),
              0.02F);
  }
}

TEST(Ktx2, ASunPastTheLargestHalfKeepsItsEnergy) {
  CubeImages faces = cubeOf(64, [](vec3) { return vec3(1); });
  const vec3 sun(2e6F, 5e5F, 3e4F);
  faces[0].at(32, 32) += vec4(sun, 0);
  const SkyMeasures found = measure(*loaded(written(faces))->sky->image);
  const vec3 expected = 1.F + sun * cubeTexelSolidAngle(vec2(32.5F / 64), 64) / (4 * kPi);
  EXPECT_LT(glm::distance(found.mean, expected), 0.03F * expected.r);
  EXPECT_LE(found.max, 65536);
}

TEST(BakeExport, TheManifestsRoughnessIsTheRenderersAtAnySize) {
  BakedLighting lighting{.irradiance = cubeOf(2, radianceFrom), .brdf = FloatImage(2, 2)};
  for (int level = 0; level < kPrefilteredLevels; ++level) {
    lighting.prefiltered.push_back(cubeOf(128 >> level, [&](vec3) { return vec3(1 + level); }));
  }
  for (const int size : {0, 100, 32, 8}) {
    const FileList files = exportBakedLighting(lighting, BakeFormat::Hdr, size);
    const JsonDocument manifest(files.back().bytes, files.back().name);
    const std::vector<Json> levels = manifest.root()["prefiltered"]["levels"].items();
    EXPECT_EQ(levels.front()["size"].number(), size > 0 ? size : 128);
    EXPECT_EQ(levels.back()["roughness"].number(), 1);
    EXPECT_GE(levels.back()["size"].number(), 4);
    for (const Json level : levels) {
      const Result<Loaded> cube = loadFiles(files, level["files"].texts());
      EXPECT_NEAR(measure(*cube->sky->image).mean.r,
                  1 + levelOfRoughness(level["roughness"].number()), 0.02F);
    }
  }
}

}  // namespace
}  // namespace mirrorball::test
