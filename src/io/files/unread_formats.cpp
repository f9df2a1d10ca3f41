#include "io/files/unread_formats.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "io/files/paths.hpp"

namespace mirrorball {
namespace {

using std::string_view_literals::operator""sv;

constexpr std::string_view kAsAnyPicture = "save it as OpenEXR, Radiance HDR, PNG or JPEG";
constexpr std::string_view kAsBitmap = "save it as PNG or JPEG";
constexpr std::string_view kAsTexture = "save it as OpenEXR, PNG or uncompressed KTX2";
constexpr std::string_view kAsFrame = "save one frame as PNG or JPEG";
constexpr std::string_view kAsModel = "export it as glTF (.glb) or OBJ";
constexpr std::string_view kAsZip = "unpack it, or save it as a zip";

struct Format {
  std::string_view name;
  std::string_view advice;
  std::string_view extensions;  ///< Each is followed by a space.
  std::array<std::string_view, 4> signatures{};
  std::size_t signatureAt = 0;
};

/// Where two signatures fit one file, the more particular comes first.
constexpr auto kFormats = std::to_array<Format>({
    {"Camera raw",
     kAsAnyPicture,
     ".dng .cr2 .cr3 .nef .arw .orf .rw2 .raf .pef .srw ",
     {"FUJIFILMCCD-RAW", "IIRO", "IIU\0"sv}},
    {"TIFF", kAsAnyPicture, ".tif .tiff .tx ", {"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv}},
    {"AVIF", kAsAnyPicture, ".avif ", {"ftypavif", "ftypavis"}, 4},
    {"HEIC", kAsAnyPicture, ".heic .heif .hif ", {"ftyphei", "ftyphev", "ftypmif1"}, 4},
    {"JPEG XL", kAsAnyPicture, ".jxl ", {"\xFF\x0A", "\0\0\0\x0CJXL "sv}},
    {"JPEG XR", kAsAnyPicture, ".jxr .wdp ", {"II\xBC"}},
    {"JPEG 2000", kAsAnyPicture, ".jp2 .j2k ", {"\0\0\0\x0CjP  "sv, "\xFF\x4F\xFF\x51"}},
    {"Photoshop (PSD)", kAsAnyPicture, ".psd .psb ", {"8BPS"}},
    {"GIMP (XCF)", kAsAnyPicture, ".xcf ", {"gimp xcf"}},
    {"GIF", kAsBitmap, ".gif ", {"GIF87a", "GIF89a"}},
    {"Netpbm (PPM)", kAsBitmap, ".ppm .pgm .pbm .pnm ", {"P3\n", "P5\n", "P6\n"}},
    {"QOI", kAsBitmap, ".qoi ", {"qoif"}},
    {"SVG", kAsBitmap, ".svg .svgz ", {"<svg"}},
    {"PDF", kAsBitmap, ".pdf ", {"%PDF-"}},
    {"DDS", kAsTexture, ".dds ", {"DDS "}},
    {"KTX 1", kAsTexture, ".ktx ", {"\xABKTX 11"}},
    {"Basis Universal", kAsTexture, ".basis "},
    {"MP4 or QuickTime video", kAsFrame, ".mp4 .m4v .mov ", {"ftyp"}, 4},
    {"WebM or Matroska video", kAsFrame, ".webm .mkv ", {"\x1A\x45\xDF\xA3"}},
    {"AVI video", kAsFrame, ".avi ", {"AVI LIST"}, 8},
    {"FBX", kAsModel, ".fbx ", {"Kaydara FBX", "; FBX"}},
    {"USD or USDZ", kAsModel, ".usdz .usd .usda .usdc ", {"PXR-USDC", "#usda"}},
    {"Blender (.blend)", kAsModel, ".blend .blend1 ", {"BLENDER"}},
    {"STL", kAsModel, ".stl ", {"solid "}},
    {"PLY", kAsModel, ".ply ", {"ply\n", "ply\r"}},
    {"COLLADA (DAE)", kAsModel, ".dae "},
    {"3DS or 3ds Max", kAsModel, ".3ds .max "},
    {"3MF", kAsModel, ".3mf "},
    {"Alembic", kAsModel, ".abc ", {"Ogawa"}},
    {"Maya", kAsModel, ".ma .mb ", {"//Maya"}},
    {"Cinema 4D", kAsModel, ".c4d "},
    {"SketchUp", kAsModel, ".skp "},
    {"Rhino", kAsModel, ".3dm ", {"3D Geometry File"}},
    {"VRML or X3D", kAsModel, ".wrl .x3d ", {"#VRML"}},
    {"STEP or IGES", kAsModel, ".step .stp .iges .igs ", {"ISO-10303-21"}},
    {"AutoCAD", kAsModel, ".dwg .dxf "},
    {"RAR", kAsZip, ".rar ", {"Rar!\x1A"}},
    {"7-Zip", kAsZip, ".7z ", {"7z\xBC\xAF"}},
    {"Tar or gzip", kAsZip, ".tar .tgz .gz "},
});

auto formatNamed(std::string_view path) {
  const std::string type = extension(path);
  return std::ranges::find_if(kFormats, [&](const Format& format) {
    return !type.empty() && format.extensions.contains(type + ' ');
  });
}

}  // namespace

bool isUnreadModel(std::string_view path) {
  const auto named = formatNamed(path);
  return named != kFormats.end() && named->advice == kAsModel;
}

std::optional<std::string> unreadFormat(std::string_view path, std::string_view bytes) {
  const auto named = formatNamed(path);
  auto found = std::ranges::find_if(kFormats, [&](const Format& format) {
    const std::string_view start = bytes.substr(std::min(format.signatureAt, bytes.size()));
    return std::ranges::any_of(format.signatures, [&](std::string_view signature) {
      return !signature.empty() && start.starts_with(signature);
    });
  });
  // Most raw files are TIFF or MP4 inside, so only their names tell them apart.
  const bool isRaw = named == kFormats.begin();
  if (found == kFormats.end() || isRaw) found = named;
  if (found == kFormats.end()) return std::nullopt;
  return std::string(found->name).append(" files are not read; ").append(found->advice);
}

}  // namespace mirrorball
