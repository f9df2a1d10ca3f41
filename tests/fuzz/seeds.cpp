#include "fuzz/seeds.hpp"

#include <string>
#include <string_view>
#include <vector>

#include "core/assets.hpp"
#include "io/files/disk.hpp"
#include "io/files/zip.hpp"
#include "io/sky/cube_faces.hpp"
#include "support/gltf_fixtures.hpp"

namespace mirrorball::test {
namespace {

constexpr const char* kScene = R"({"version": 1, "sky": "sky.hdr", "spheremap": "a.png",
  "camera": {"position": [0, 1, 5], "target": [0, 0, 0], "fov": 45},
  "room": {"min": [0, 0, 0], "max": [1, 1, 1]}, "settings": {"exposure": 1, "tonemap": "agx"},
  "lights": [{"position": [2, 3, 1], "color": [1, 1, 1], "intensity": 40}],
  "objects": [{"mesh": "model.obj", "name": "\u00e9", "scale": [1, 2, 3], "orbit": 4},
    {"shape": "box", "rotation": [0, 30, 0], "material": {"type": "glass", "ior": 1.5,
     "uvScale": [1, 2], "probe": true, "maps": {"color": "a.png"}}}]})";

constexpr const char* kMtl =
    "# Blender\nnewmtl paint\nKd 1 0 0\nKs 1 1 1\nKe 1 1 1\nNs 20\nNi 1.5\nd 0.5\nillum 3\nPr 0.5\n"
    "map_Kd -s 1 1 1 C:\\a.png\nmap_d a.png\nbump -bm 2 ../A.PNG\nmap_ao a.png\nnewmtl b c\nPm 1\n";

constexpr const char* kConcaveObj =
    "v 0 0 0 1 0 0\nv 2 0 0\nv 2 2 0\nv 1 .5 0\nv 0 2 1e-1\nvt 0 0\nvn 0 0 1\ns 1\n"
    "f 2/1/1 3//1 4/1 \\\r\n 5 -5 # note\ns off\nf 1 2 3\n";

std::vector<FileList> examples() {
  const NamedFile png{"a.png", plainPng({2, 2})};
  const NamedFile sky{"sky.hdr", directionsPanorama(8)};
  const FileList model{{"model.obj", kSquareObj}, {"model.mtl", kMtl}, png};
  const FileList scene{{"scene.json", kScene}, sky, model[0], model[1], png};
  FileList homework = scene;
  homework.push_back({"extras/homework.txt", "lesson=skybox&time=2"});
  const auto shade = [](ivec2 at) { return vec3(at, 1); };
  const GltfBuilder gltf = gltfWithEverything();
  std::vector<FileList> all{
      model,
      scene,
      {sky},
      {png, model[1]},
      {{"a.zip", writeZip(homework)}},
      {{"a.glb", gltf.glb()}},
      {{"a.gltf", gltf.gltf("a%20b.bin")}, {"a b.bin", gltf.buffer()}, png},
      {{"a.gltf", dracoTriangle().gltf(dataUri(dracoTriangle().buffer()))}},
      {{"a.glb", meshoptTriangle().glb()}},
      {{"a.webp", plainWebp({4, 2}, 0xFF804020)}},
      {{"a.obj", kConcaveObj}},
      {{"a.obj", std::string(kCubeVertices) + kCubeQuads}},
      {{"a.hdr", "#?RGBE\nEXPOSURE=2\nFORMAT=32-bit_rle_xyze\n\n+Y 1 -X 2\nabc\x80xyz\x90"}},
      {{"a.pfm", picture({4, 3}, ImageFileType::Pfm, shade)}},
      {{"a.png", picture({6, 8}, ImageFileType::Png, shade)}},
      {{"a.exr", exrPicture({1, 6}, shade, {.isEnvironment = true})}},
      {{"link",
        "?v=1&lesson=parallax&camera=0,1,5,0,0,0,45&time=2.5&paused=true&explain=0.1,0.2"
        "&sky=a%20b.hdr&reflection.mode=box"}},
      {}};
  for (const char* face : kFaceFileNames)
    all.back().push_back({face + std::string(".png"), png.bytes});
  for (const std::string_view name : {"cube-lookup", "reflection", "brdf", "write-your-own"}) {
    if (const Result<std::string> text = readAsset("assets/lessons/" + std::string(name) + ".md")) {
      all.push_back({{"lesson", *text}});
    }
  }
  return all;
}

}  // namespace

void writeSeeds(const std::string& folder) {
  FileList seeds;
  for (const FileList& example : examples()) {
    seeds.push_back({"seed-" + std::to_string(seeds.size()), ""});
    for (const NamedFile& file : example) {
      seeds.back().bytes.append(kFileMark).append(file.name).append("\n").append(file.bytes);
    }
  }
  (void)writeFiles(folder, seeds);
}

}  // namespace mirrorball::test
