// Khronos's sample models against the values in their folder's MANIFEST.tsv.
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <string>

#include "io/files/disk.hpp"
#include "io/loading/measures.hpp"
#include "support/gltf_loading.hpp"
#include "support/model_promises.hpp"

namespace mirrorball::test {
namespace {

/// Compares with the numbers after `key`, if the row has them. It gives five digits.
void expectStated(const std::string& row, const std::string& key, glm::dvec3 found, double size) {
  const std::size_t at = row.find(key);
  if (at == std::string::npos) return;
  glm::dvec3 stated;
  const int count =
      std::sscanf(&row[at + key.size()], "%lf,%lf,%lf", &stated.x, &stated.y, &stated.z);
  for (int i = 0; i < count; ++i) EXPECT_NEAR(found[i], stated[i], 1e-4 * size) << key;
}

TEST(GltfSamples, MatchTheirManifest) {
  const char* samples = std::getenv("MIRRORBALL_SAMPLES");
  const std::string folder = std::string(samples != nullptr ? samples : "") + "/gltf/";
  std::ifstream manifest(folder + "MANIFEST.tsv");
  std::string row;
  if (samples == nullptr || !std::getline(manifest, row)) {
    GTEST_SKIP() << "MIRRORBALL_SAMPLES does not name a folder with gltf/MANIFEST.tsv";
  }
  int count = 0;
  for (; std::getline(manifest, row); ++count) {
    const std::string path = folder + row.substr(0, row.find('\t'));
    SCOPED_TRACE(path);
    DiskFiles disk;
    const Result<Loaded> loaded = load(disk, {&path, 1}, gltfOptions());
    const Model model = modelOf(loaded);
    EXPECT_EQ(brokenPromise(model), "");
    EXPECT_THAT(loaded->warnings, testing::Each(testing::HasSubstr("KHR_materials_variants")));
    const ModelMeasures measures = measure(model);
    expectStated(row, "tris=", glm::dvec3(static_cast<double>(measures.triangles)), 0);
    expectStated(row, "area=", glm::dvec3(measures.area), measures.area);
    expectStated(row, "bbox_min=", model.bounds.min, model.bounds.radius());
    expectStated(row, "bbox_max=", model.bounds.max, model.bounds.radius());
    EXPECT_EQ(row.contains(std::to_string(model.clips.size()) + " animations"),
              !model.clips.empty());
    EXPECT_EQ(row.contains("skinned"), !model.skins.empty());
  }
  EXPECT_GT(count, 0);
}

}  // namespace
}  // namespace mirrorball::test
