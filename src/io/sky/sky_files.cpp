#include "io/sky/sky_files.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "io/files/limits.hpp"
#include "io/files/paths.hpp"
#include "io/image/ktx2.hpp"
#include "io/image/orientation.hpp"
#include "io/image/photo_metadata.hpp"
#include "io/image/picture.hpp"
#include "io/sky/cube_faces.hpp"
#include "io/sky/partial_panorama.hpp"
#include "io/sky/sky_layout.hpp"

namespace mirrorball {
namespace {

std::string sizeText(const Image& image) {
  return std::to_string(image.width) + "x" + std::to_string(image.height);
}

const std::string& anyPath(const FaceSet& set) { return *std::ranges::max_element(set.paths); }

Failure missingFaces(const FaceSet& set) {
  std::string missing;
  for (int face = 0; face < kCubeFaces; ++face) {
    if (set.paths[face].empty()) {
      missing.append(missing.empty() ? "" : ", ").append(set.words[face]);
    }
  }
  return errorIn(anyPath(set), "a sky needs six faces, and there are only " +
                                   std::to_string(set.count()) + "; missing: " + missing);
}

Result<Image> loadFace(FileFinder& finder, const std::string& path) {
  finder.markNamed(path);
  const Result<FoundFile> file = finder.read(path);
  if (!file) return failure(file.error());
  Result<Image> face = decodePicture(path, *file->bytes, finder.options());
  if (!face) return face;
  if (face->width != face->height) {
    return errorIn(path, "a cube's face must be square, and this is " + sizeText(*face));
  }
  if (static_cast<std::int64_t>(face->texels.size()) > kMaxTexels / kCubeFaces) {
    return errorIn(
        path, "six faces of " + sizeText(*face) + " are more texels than the limit of 16384x8192");
  }
  return face;
}

std::vector<std::string> guessFaces(Files& files, const std::string& folder) {
  constexpr std::array<std::array<const char*, kCubeFaces>, 3> kUsual{
      {kFaceFileNames,
       {"px", "nx", "py", "ny", "pz", "nz"},
       {"right", "left", "top", "bottom", "front", "back"}}};
  std::vector<std::string> names;
  for (const char* type : {".jpg", ".png", ".hdr"}) {
    for (const auto& words : kUsual) {
      if (!names.empty() || !files.read(folder + words[0] + type)) continue;
      for (const char* word : words) names.push_back(std::string(word) + type);
    }
  }
  return names;
}

/// What the file says of its own layout comes before the picture's shape.
Result<LaidOutSky> layOut(std::string_view file, Image picture, SkyLayoutChoice skyLayout) {
  using std::string_view_literals::operator""sv;
  if (const Ktx2Faces faces = ktx2Faces(file); faces != Ktx2Faces::One) {
    const SkyFacts facts{"faces", ivec2(picture.width)};
    if (faces == Ktx2Faces::CubeInWorldAxes) return LaidOutSky{{facesInColumn(picture)}, facts};
    return LaidOutSky{skyFromFaces(facesInColumn(picture)), facts};
  }
  if (const auto area = panoramaArea(readPhotoMetadata(file).xmp, picture)) {
    return skyFromPicture(placedOnSphere(std::move(picture), *area), SkyLayoutChoice::Equirect,
                          false);
  }
  const std::string_view header = file.substr(0, 65536);
  const bool isExrEnvironment =
      header.starts_with(kExrSignature) && header.contains("envmap\0envmap\0"sv);
  return skyFromPicture(std::move(picture), skyLayout, isExrEnvironment);
}

}  // namespace

Result<LoadedSky> skyOfPicture(const FoundFile& file, Image picture, SkyLayoutChoice skyLayout) {
  Result<LaidOutSky> sky = layOut(*file.bytes, std::move(picture), skyLayout);
  if (!sky) return errorIn(file.path, sky.error().message);
  return LoadedSky{{file.path, std::make_shared<const SkyImage>(std::move(sky->image))},
                   sky->facts};
}

Result<LoadedSky> loadSkyPicture(const FoundFile& file, const LoadOptions& options) {
  Result<Image> picture = decodePicture(file.path, *file.bytes, options);
  if (!picture) return failure(picture.error());
  return skyOfPicture(file, std::move(*picture), options.skyLayout);
}

Result<LoadedSky> loadSkyFaces(FileFinder& finder, const std::vector<FaceSet>& sets) {
  const FaceSet& set = sets.front();
  if (set.count() < kCubeFaces) return missingFaces(set);
  if (sets.size() > 1) {
    return errorIn(set.paths[0], "this and " + sets[1].paths[0] +
                                     " are faces of different skies; give one set of six");
  }
  std::vector<Image> faces;
  for (const std::string& path : set.paths) {
    Result<Image> face = loadFace(finder, path);
    if (!face) return failure(face.error());
    if (!faces.empty() && face->width != faces[0].width) {
      return errorIn(path, "the faces differ in size: this is " + sizeText(*face) + " and " +
                               std::string(fileName(set.paths[0])) + " is " + sizeText(faces[0]));
    }
    faces.push_back(std::move(*face));
  }
  if (set.quake) {
    faces[2] = oriented(std::move(faces[2]), Orientation::TurnClockwise);
    faces[3] = oriented(std::move(faces[3]), Orientation::TurnAnticlockwise);
  }
  const SkyFacts facts{"faces", ivec2(faces[0].width)};
  const std::string folder = folderOf(set.paths[0]);
  return LoadedSky{{folder.empty() ? "./" : folder,
                    std::make_shared<const SkyImage>(skyFromFaces(std::move(faces)))},
                   facts};
}

std::optional<Result<LoadedSky>> loadSkyFolder(FileFinder& finder, const std::string& named) {
  const std::string folder = finder.folderAsListed(named);
  std::vector<std::string> names = finder.files().list(folder);
  if (names.empty() && extension(folder).empty()) {
    names = guessFaces(finder.files(), asFolder(folder));
  }
  std::vector<std::string> paths;
  for (const std::string& name : names) {
    if (hasPictureExtension(name) && name[0] != '.') paths.push_back(asFolder(folder) + name);
  }
  const std::vector<FaceSet> sets = findFaceSets(paths);
  if (sets.empty()) return std::nullopt;
  return loadSkyFaces(finder, sets);
}

}  // namespace mirrorball
