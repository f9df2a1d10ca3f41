// Decoding and encoding pictures.
#include <gmock/gmock.h>
#include <stb_image_write.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <random>
#include <string>
#include <vector>

#include "io/image/exr.hpp"
#include "io/image/picture.hpp"
#include "support/io_fixtures.hpp"

namespace mirrorball::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

Result<Image> decode(const std::string& bytes) {
  return decodePicture("p.tga", bytes, {.decodeExr = decodeExr});
}

/// Two rows of two: red, green; blue, white.
std::string flatHdr(const std::string& header, const std::string& size) {
  return "#?RGBE\n" + header + "\n" + size + "\n" +
         std::string("\x80\0\0\x81\0\x80\0\x81\0\0\x80\x81\x80\x80\x80\x81", 16);
}

/// Noise, written by one of stb_image_write's functions.
template <typename Write, typename... Quality>
std::string noiseFile(Write write, Quality... quality) {
  std::vector<std::uint8_t> rgb(std::size_t{3} * 16 * 8);
  std::generate(rgb.begin(), rgb.end(), std::mt19937(1));
  std::string file;
  const auto append = [](void* to, void* data, int size) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
  };
  write(append, &file, 16, 8, 3, rgb.data(), quality...);
  return file;
}

TEST(Hdr, FollowsTheOrderOfRowsAndColumns) {
  EXPECT_EQ(decode(flatHdr("", "-Y 2 +X 2"))->linear(0, 0), vec3(1, 0, 0));
  EXPECT_EQ(decode(flatHdr("", "+Y 2 +X 2"))->linear(0, 0), vec3(0, 0, 1));
  EXPECT_EQ(decode(flatHdr("", "-Y 2 -X 2"))->linear(0, 0), vec3(0, 1, 0));
}

TEST(Hdr, DividesByEveryExposure) {
  EXPECT_EQ(decode(flatHdr("EXPOSURE=2\r\nEXPOSURE=  4.0\r\n\r", "-Y 2 +X 2"))->linear(1, 1),
            vec3(0.125F));
  EXPECT_THAT(errorOf(decode(flatHdr("EXPOSURE=0\n", "-Y 2 +X 2"))), HasSubstr("EXPOSURE"));
}

TEST(Hdr, ConvertsXyz) {
  const vec3 equalEnergy = decode(flatHdr("FORMAT=32-bit_rle_xyze\n", "-Y 2 +X 2"))->linear(1, 1);
  EXPECT_LT(glm::distance(equalEnergy, vec3(1.205F, 0.948F, 0.909F)), 0.005F);
}

TEST(Pictures, RandomRadianceSurvivesEveryFormat) {
  std::mt19937 random(7);
  std::uniform_real_distribution<float> unit(0, 1);
  for (int trial = 0; trial < 20; ++trial) {
    const ivec2 size(1 + random() % 300, 1 + random() % 4);
    std::vector<vec3> colors{vec3(1)};
    while (static_cast<int>(colors.size()) < size.x * size.y) {
      const vec3 fresh = (0.1F + vec3(unit(random), unit(random), unit(random))) *
                         std::exp2(26 * unit(random) - 6);
      colors.insert(colors.end(), random() % 8 == 0 ? random() % 200 : 1, fresh);
    }
    const auto colorAt = [&](ivec2 at) { return colors[at.y * size.x + at.x]; };
    for (const std::string& file :
         {picture(size, ImageFileType::Hdr, colorAt), picture(size, ImageFileType::Pfm, colorAt),
          exrPicture(size, colorAt)}) {
      const Result<Image> image = decode(file);
      ASSERT_EQ(errorOf(image), "no error");
      for (int index = 0; index < size.x * size.y; ++index) {
        const vec3 error = image->linear(index % size.x, index / size.x) - colors[index];
        ASSERT_LE(maxComponent(glm::abs(error)), maxComponent(colors[index]) / 250) << trial;
      }
    }
  }
}

TEST(Pictures, PngKeepsBytesAndAlpha) {
  Image image{5, 3, PixelFormat::Srgba8, 1, std::vector<std::uint32_t>(15)};
  std::generate(image.texels.begin(), image.texels.end(), std::mt19937(3));
  EXPECT_EQ(decode(encodePng(image))->texels, image.texels);
  EXPECT_EQ(decode(plainPng({1, 1}, {0.2158F, -1, 7}))->texels[0], 0xFFFF0080U);
}

TEST(Pictures, NegativeNanAndInfiniteTexelsDoNoHarm) {
  using Limits = std::numeric_limits<float>;
  const std::array<vec3, 3> row{
      {{-3, Limits::quiet_NaN(), 1}, {Limits::infinity(), -Limits::infinity(), 0}, vec3(0.25F)}};
  const Image image = *decode(exrPicture({3, 1}, [&](ivec2 at) { return row[at.x]; }));
  EXPECT_EQ(image.linear(0, 0), vec3(0, 0, 1));
  EXPECT_EQ(image.linear(1, 0), vec3(65536, 0, 0));
  EXPECT_EQ(image.linear(2, 0), vec3(0.25F));
}

TEST(Pictures, OneAbsurdTexelLeavesTheRestTheirValues) {
  const Image image =
      *decode(exrPicture({64, 32}, [](ivec2 at) { return vec3(at == ivec2(0) ? 1e35F : 0.25F); }));
  EXPECT_EQ(image.linear(5, 5), vec3(0.25F));
  EXPECT_GT(image.linear(0, 0).r, 1e6F);
}

TEST(Pictures, EveryTruncationIsRefused) {
  const auto grey = [](ivec2) { return vec3(0.5F); };
  for (const std::string& file :
       {directionsPanorama(16), flatHdr("", "-Y 2 +X 2"), noiseFile(stbi_write_jpg_to_func, 90),
        noiseFile(stbi_write_bmp_to_func), noiseFile(stbi_write_tga_to_func),
        directionsPanorama(16, ImageFileType::Png), exrPicture({4, 2}, grey),
        directionsPanorama(4, ImageFileType::Pfm)}) {
    ASSERT_TRUE(decode(file));
    for (std::size_t size = 16; size < file.size(); ++size) {
      ASSERT_THAT(errorOf(decode(file.substr(0, size))),
                  AllOf(StartsWith("p.tga: "), HasSubstr("truncated")))
          << file.substr(0, 2) << " cut to " << size;
    }
  }
}

TEST(Exr, OtherPrimariesBecomeRec709) {
  const auto converted = [](vec3 color, const ExrHeader& header) {
    return decode(exrPicture({2, 1}, [&](ivec2) { return color; }, header))->linear(1, 0);
  };
  const ExrHeader aces{
      .chromaticities = {0.7347F, 0.2653F, 0, 1, 0.0001F, -0.077F, 0.32168F, 0.33767F}};
  // The published matrices, with Bradford's adaptation, have these first columns.
  const vec3 reddish(1.25F, 1, 1);
  const vec3 fromAp0 = 1.F + 0.25F * vec3(2.52169F, -0.27648F, -0.01538F);
  const vec3 fromAp1 = 1.F + 0.25F * vec3(1.70505F, -0.13026F, -0.024F);
  EXPECT_LT(glm::distance(converted(reddish, aces), fromAp0), 0.004F);
  EXPECT_LT(glm::distance(converted(reddish, {.colorInteropId = "lin_ap1_scene"}), fromAp1),
            0.004F);
  EXPECT_EQ(converted(vec3(1), aces), vec3(1));
  EXPECT_GT(converted({1, std::nanf(""), 0}, aces).r, 2.5F);
  EXPECT_EQ(converted(reddish, {.chromaticities = std::vector<float>(8)}), reddish);
}

TEST(Exr, TheDataWindowLiesInTheDisplayWindow) {
  const auto colorAt = [](ivec2 at) { return vec3(at, 1); };
  const ivec4 display(-2, 10, 13, 17);
  for (const ivec4 data :
       {ivec4(1, 12, 5, 3), {-6, 7, 30, 14}, {9, 15, 8, 8}, {1 << 29, -99, 2, 2}}) {
    const ivec2 corner(data);
    const ivec2 size(data.z, data.w);
    const Result<Image> image =
        decode(exrPicture(size, colorAt, {.dataCorner = corner, .displayWindow = display}));
    ASSERT_EQ(errorOf(image), "no error");
    ASSERT_EQ(ivec2(image->width, image->height), ivec2(16, 8));
    for (int texel = 0; texel < 16 * 8; ++texel) {
      const ivec2 at = ivec2(texel % 16, texel / 16) + ivec2(display) - corner;
      const bool inside = at == glm::clamp(at, ivec2(0), size - 1);
      ASSERT_EQ(image->linear(texel % 16, texel / 16), inside ? colorAt(at) : vec3(0));
    }
  }
  EXPECT_THAT(
      errorOf(decode(exrPicture({2, 1}, colorAt, {.displayWindow = ivec4(0, 0, 99999, 9)}))),
      HasSubstr("limit"));
}

TEST(Pictures, EmptyAndForeignFilesAreNamed) {
  EXPECT_EQ(errorOf(decode("")), "p.tga: the file is empty");
  EXPECT_THAT(errorOf(decodePicture("p", "<!doctype html>", {})), StartsWith("p: not a picture"));
}

TEST(Pictures, SizesPastTheLimitAreRefusedFromTheHeader) {
  std::string png = plainPng({2, 1});
  png[17] = png[21] = 1;
  for (const std::string& file :
       {flatHdr("", "-Y 8193 +X 16386"), std::string("PF\n99999999999 2\n-1\n"), png}) {
    EXPECT_THAT(errorOf(decode(file)), HasSubstr("limit of 16384x8192"));
  }
}

}  // namespace
}  // namespace mirrorball::test
