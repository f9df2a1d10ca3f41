// What a photograph's metadata changes: gain maps, Exif's orientation and GPano's partial
// panoramas.
#include <gmock/gmock.h>

#include <array>
#include <cmath>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include "io/image/picture.hpp"
#include "support/io_fixtures.hpp"
#include "support/photo_fixtures.hpp"

namespace mirrorball::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

/// The sRGB byte 188 as light.
constexpr float kGrey = 0.50289F;
const std::string kHdrgm = "xmlns:hdrgm='http://ns.adobe.com/hdr-gain-map/1.0/' ";
const std::string kIndex = jpegSegment(2, std::string("MPF\0", 4));

Result<Image> decode(const std::string& bytes) { return decodePicture("p.jpg", bytes, {}); }

std::string gainAttributes(const std::string& attributes) {
  return xmpSegment(kHdrgm + attributes + "/>");
}

std::string isoSegment(const std::string& numbers) {
  return jpegSegment(2, std::string("urn:iso:std:iso:ts:21496:-1") + '\0' + numbers);
}

std::string baseOf(Rgb color = Rgb(188), const std::string& segments = "") {
  return withSegments(plainJpeg({32, 16}, color),
                      segments + gainAttributes("hdrgm:Version='1.0'") + kIndex);
}

std::string mapOf(const std::string& segments, Rgb bytes = Rgb(255)) {
  return withSegments(plainJpeg({8, 4}, bytes), segments);
}

void expectRadiance(const std::string& file, vec3 expected, ivec2 at = {5, 5}) {
  const Result<Image> image = decode(file);
  ASSERT_EQ(errorOf(image), "no error");
  EXPECT_LT(glm::distance(image->linear(at.x, at.y), expected), 0.01F * glm::length(expected));
}

TEST(GainMap, FollowsXmpAttributes) {
  expectRadiance(baseOf() + mapOf(gainAttributes("hdrgm:GainMapMax=\"18\"")),
                 vec3((kGrey + 1.F / 64) * 262144));
  const std::string all = gainAttributes(
      "hdrgm:GainMapMin='-1' hdrgm:GainMapMax = '5e0' hdrgm:Gamma='2' hdrgm:OffsetSDR='.25' "
      "hdrgm:OffsetHDR='0.5'");
  const float stops = -1 + 6 * std::sqrt(64.F / 255);
  expectRadiance(baseOf() + mapOf(all, Rgb(64)), vec3((kGrey + 0.25F) * std::exp2(stops) - 0.5F));
}

TEST(GainMap, FollowsXmpElementsForEachChannelUnderAnyPrefix) {
  const std::string elements = xmpSegment(
      "xmlns:g=\"http://ns.adobe.com/hdr-gain-map/1.0/\">\n<g:GainMapMax><rdf:Seq>\n"
      "<rdf:li>1</rdf:li><rdf:li>2</rdf:li><rdf:li>3</rdf:li></rdf:Seq></g:GainMapMax>"
      "<g:OffsetSDR>0</g:OffsetSDR><g:OffsetHDR> 0 </g:OffsetHDR></rdf:Description>");
  expectRadiance(baseOf() + mapOf(elements), kGrey * vec3(2, 4, 8));
  expectRadiance(baseOf() + mapOf(elements, {255, 0, 85}), kGrey * vec3(2, 1, 2));
}

TEST(GainMap, FollowsIsoNumbersBeforeXmp) {
  const std::string base =
      withSegments(plainJpeg({32, 16}, Rgb(188)), isoSegment(bigEndian(4, {0})));
  const auto start = [](int flags) { return bigEndian(4, {0}) + bigEndian(1, {flags}); };
  const auto channel = [](int stops) { return bigEndian(4, {-1, 1, stops, 2, 1, 1, 1, 4, 0, 1}); };
  const std::string headrooms = bigEndian(4, {0, 1, 3, 1});
  const std::string one = isoSegment(start(0x40) + headrooms + channel(6));
  expectRadiance(base + mapOf(gainAttributes("hdrgm:GainMapMax='1'") + one),
                 vec3(kGrey + 0.25F) * 8.F);
  expectRadiance(base + mapOf(one, Rgb(0)), vec3(kGrey + 0.25F) / 2.F);
  expectRadiance(
      base + mapOf(isoSegment(start(0xC0) + headrooms + channel(2) + channel(4) + channel(6))),
      (kGrey + 0.25F) * vec3(2, 4, 8));
  expectRadiance(base + mapOf(isoSegment(start(0x48) + bigEndian(4, {10, 0, 30, 0, 20, 10, 0, 0}))),
                 vec3(4 * kGrey));
}

TEST(GainMap, IsFoundPastThumbnailsAndOtherPictures) {
  const std::string thumbnail = mapOf(gainAttributes("hdrgm:GainMapMax='9'"));
  const std::string preview = plainJpeg({8, 8}, Rgb(0));
  expectRadiance(baseOf(Rgb(188), exifSegment(exif(1) + thumbnail)) + preview +
                     mapOf(gainAttributes("hdrgm:GainMapMax='0' hdrgm:OffsetSDR='1'")) + "trailer",
                 vec3(kGrey + 63.F / 64));
}

TEST(GainMap, ASmallMapIsInterpolatedAndTurnsWithThePicture) {
  const std::string map =
      withSegments(jpeg({16, 8}, [](ivec2 at) { return Rgb(at.x < 8 ? 0 : 255); }),
                   gainAttributes("hdrgm:GainMapMax='4' hdrgm:OffsetSDR='0' hdrgm:OffsetHDR='0'"));
  for (const auto& [x, gain] : {std::pair(0, 1), {14, 1}, {15, 2}, {16, 8}, {17, 16}, {31, 16}}) {
    expectRadiance(baseOf() + map, vec3(kGrey * static_cast<float>(gain)), {x, 15});
  }
  expectRadiance(baseOf(Rgb(188), exifSegment(exif(3))) + map, vec3(16 * kGrey), {0, 0});
}

TEST(GainMap, DisplayP3BecomesRec709) {
  std::string profile =
      std::string("ICC_PROFILE\0\1\1", 14) + std::string(128, '\0') + bigEndian(4, {3});
  profile += "rXYZ" + bigEndian(4, {168, 20}) + "gXYZ" + bigEndian(4, {188, 20}) + "bXYZ" +
             bigEndian(4, {208, 20});
  profile += "XYZ " + bigEndian(4, {0, 33759, 15807, -69}) + "XYZ " +
             bigEndian(4, {0, 19135, 45367, 2745}) + "XYZ " + bigEndian(4, {0, 10296, 4363, 51385});
  const std::string map =
      mapOf(gainAttributes("hdrgm:GainMapMax='1' hdrgm:OffsetSDR='0' hdrgm:OffsetHDR='0'"));
  // P3's red is (1.2249, -0.0421, -0.0196) in Rec. 709.
  const vec3 expected = vec3(kGrey) + (1 - kGrey) * vec3(1.2249F, -0.0421F, -0.0196F);
  expectRadiance(baseOf({255, 188, 188}, jpegSegment(2, profile)) + map, 2.F * expected);
}

TEST(GainMap, IsLeftOutWhereItDoesNotApply) {
  const std::string original = baseOf() + mapOf(gainAttributes("hdrgm:GainMapMax='3'"));
  expectRadiance(plainJpeg({32, 16}, Rgb(188)) + original, vec3(kGrey));
  expectRadiance(
      baseOf() + mapOf(gainAttributes("hdrgm:GainMapMax='3' hdrgm:BaseRenditionIsHDR='True'")),
      vec3(kGrey));
  expectRadiance(withSegments(plainJpeg({32, 16}, Rgb(188)), gainAttributes("")), vec3(kGrey));
  const Result<Image> map = decodeMap(
      "p.jpg",
      baseOf(Rgb(188), exifSegment(exif(6))) + mapOf(gainAttributes("hdrgm:GainMapMax='3'")), {});
  EXPECT_EQ(map->format, PixelFormat::Srgba8);
  EXPECT_EQ(map->width, 32);
  EXPECT_NEAR(map->linear(0, 0).g, kGrey, 0.001F);
  EXPECT_THAT(errorOf(decodeMap("p.hdr", directionsPanorama(8), {})),
              StartsWith("p.hdr: a material's map"));
}

TEST(GainMap, APhotographCanBeAModelsTexture) {
  const NamedFile photo{"a.jpg", withSegments(plainJpeg({8, 8}, Rgb(188)), kIndex) +
                                     mapOf(gainAttributes("hdrgm:GainMapMax='3'"))};
  const NamedFile named{"model.mtl", "newmtl paint\nmap_Kd a.jpg"};
  const std::string bare = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n";
  for (const FileList& files :
       {FileList{{"m.obj", kSquareObj}, named, photo}, {{"m.obj", bare}, photo}}) {
    const Result<Loaded> loaded = loadFiles(files);
    ASSERT_EQ(errorOf(loaded), "no error");
    const auto image = loaded->models[0].model->parts[0].material.map(Map::Color).image;
    ASSERT_TRUE(image);
    EXPECT_NEAR(image->linear(0, 0).g, kGrey, 0.001F);
  }
}

TEST(GainMap, DamageIsNamed) {
  for (const char* attributes :
       {"", "hdrgm:GainMapMax='much'", "hdrgm:GainMapMax='1e999'", "hdrgm:GainMapMax='1 2'",
        "hdrgm:GainMapMax='1' hdrgm:Gamma='0'"}) {
    EXPECT_THAT(errorOf(decode(baseOf() + mapOf(gainAttributes(attributes)))),
                AllOf(StartsWith("p.jpg: "), HasSubstr("gain map")));
  }
  const std::string whole = baseOf() + mapOf(gainAttributes("hdrgm:GainMapMax='1'"));
  for (std::size_t size = 3; size < whole.size(); ++size) {
    ASSERT_THAT(errorOf(decode(whole.substr(0, size))),
                testing::AnyOf(HasSubstr("truncated"), HasSubstr("damaged")))
        << size;
  }
}

/// The letters of a picture whose blocks of 8 by 8 texels are six greys, with "/" between its rows.
std::string lettersOf(const Image& image) {
  std::string letters;
  for (int y = 4; y < image.height; y += 8) {
    if (y > 4) letters += '/';
    for (int x = 4; x < image.width; x += 8) {
      letters += static_cast<char>('a' + ((image.texels[image.index(x, y)] & 255U) + 20) / 40);
    }
  }
  return letters;
}

TEST(Orientation, AllEightInJpegPngAndWebp) {
  const std::string stored =
      jpeg({24, 16}, [](ivec2 at) { return Rgb(40 * (at.y / 8 * 3 + at.x / 8)); });
  const Image texels = *decode(stored);
  const LoadOptions options{.decodeWebp = [&](std::string_view) { return texels; }};
  const std::array<const char*, 10> shown{"abc/def",  "abc/def",  "cba/fed",  "fed/cba",
                                          "def/abc",  "ad/be/cf", "da/eb/fc", "fc/eb/da",
                                          "cf/be/ad", "abc/def"};
  for (int orientation = 0; orientation <= 9; ++orientation) {
    const std::string tags = exif(orientation, orientation % 2 == 0);
    const auto size = static_cast<int>(tags.size());
    const std::string png =
        encodePng(texels).insert(33, bigEndian(4, {size}) + "eXIf" + tags + "crc!");
    const std::string webp =
        "RIFFsizeWEBPVP8L" + littleEndian(4, {3}) + "odd_EXIF" + littleEndian(4, {size}) + tags;
    for (const std::string& file : {withSegments(stored, exifSegment(tags)), png, webp}) {
      EXPECT_EQ(lettersOf(*decodePicture("p", file, options)), shown[orientation]) << orientation;
      EXPECT_EQ(lettersOf(*decodeMap("p", file, options)), "abc/def");
    }
  }
  EXPECT_EQ(lettersOf(*decode(withSegments(stored, exifSegment(exif(3).substr(0, 25))))),
            "abc/def");
}

TEST(Orientation, ComesBeforeTheLayoutOfASkyOrFace) {
  const std::string onItsSide = withSegments(plainJpeg({16, 32}, Rgb(9)), exifSegment(exif(6)));
  EXPECT_EQ(loadFiles({{"a.jpg", onItsSide}})->skyFacts.size, ivec2(32, 16));

  const std::string face = withSegments(
      jpeg({16, 16}, [](ivec2 at) { return Rgb(at.y < 8 ? 0 : 255); }), exifSegment(exif(3)));
  FileList files;
  for (const char* name : {"px", "nx", "py", "ny", "pz", "nz"})
    files.push_back({name + std::string(".jpg"), face});
  EXPECT_EQ(loadFiles(files)->sky->image->images[0].linear(0, 0), vec3(1));
}

TEST(Webp, LoadsByItsNameOrItsSignature) {
  const std::string file = "RIFFsizeWEBPVP8 ";
  const LoadOptions options{
      .decodeWebp = [](std::string_view) { return decode(plainPng({16, 8})); }};
  EXPECT_EQ(loadFiles({{"folder/a.WEBP", file}}, {"folder"}, options)->skyFacts.size, ivec2(16, 8));
  EXPECT_EQ(loadFiles({{"download", file}}, {}, options)->skyFacts.size, ivec2(16, 8));
  EXPECT_EQ(errorOf(loadFiles({{"a.webp", file}})), "a.webp: the WebP decoder is not available");
}

/// A white picture whose tags put `area` (left, top, width, height) in a panorama of `full` pixels.
Result<Loaded> loadSweep(ivec2 size, ivec4 area, ivec2 full) {
  std::string tags = "xmlns:GPano='http://ns.google.com/photos/1.0/panorama/'";
  for (const auto& [name, value] : {std::pair("CroppedAreaLeft", area.x),
                                    {"CroppedAreaTop", area.y},
                                    {"CroppedAreaImageWidth", area.z},
                                    {"CroppedAreaImageHeight", area.w},
                                    {"FullPanoWidth", full.x},
                                    {"FullPanoHeight", full.y}}) {
    tags += std::string(" GPano:") + name + "Pixels='" + std::to_string(value) + "'";
  }
  return loadFiles(
      {{"sweep.jpg", withSegments(plainJpeg(size, Rgb(255)), xmpSegment(tags + "/>"))}});
}

void expectWhiteIn(const Result<Loaded>& loaded, ivec2 size, ivec4 area) {
  ASSERT_EQ(errorOf(loaded), "no error");
  EXPECT_EQ(loaded->skyFacts.layout, "equirect");
  ASSERT_EQ(loaded->skyFacts.size, size);
  for (int at = 0; at < size.x * size.y; ++at) {
    const ivec2 texel(at % size.x, at / size.x);
    const bool inside = (texel.x - area.x + size.x) % size.x < area.z && texel.y >= area.y &&
                        texel.y < area.y + area.w;
    ASSERT_EQ(loaded->sky->image->images[0].linear(texel.x, texel.y), vec3(inside ? 1 : 0)) << at;
  }
}

TEST(PartialPanorama, LiesWhereItsTagsSay) {
  expectWhiteIn(loadSweep({96, 16}, {0, 10, 96, 16}, {96, 48}), {96, 48}, {0, 10, 96, 16});
  expectWhiteIn(loadSweep({32, 16}, {80, 20, 32, 16}, {96, 48}), {96, 48}, {80, 20, 32, 16});
  expectWhiteIn(loadSweep({32, 16}, {-8, -4, 32, 16}, {96, 48}), {96, 48}, {88, 0, 32, 12});
  expectWhiteIn(loadSweep({32, 16}, {500, 4000, 3200, 1600}, {9600, 4800}), {96, 48},
                {5, 40, 32, 8});
  expectWhiteIn(loadSweep({80, 48}, {0, 0, 80, 48}, {80, 48}), {80, 48}, {0, 0, 80, 48});
}

TEST(PartialPanorama, TagsThatNoLongerFitAreIgnored) {
  expectWhiteIn(loadSweep({32, 16}, {0, 10, 96, 16}, {96, 48}), {32, 16}, {0, 0, 32, 16});
  expectWhiteIn(loadSweep({32, 16}, {0, 0, 0, 0}, {0, -5}), {32, 16}, {0, 0, 32, 16});
}

TEST(PartialPanorama, ANarrowViewDoesNotMakeAVastSphere) {
  const Result<Loaded> loaded = loadSweep({32, 16}, {0, 0, 32, 16}, {1 << 29, 1 << 28});
  EXPECT_EQ(loaded->skyFacts.size, ivec2(8192, 4096));
}

}  // namespace
}  // namespace mirrorball::test
