#include "support/asset_roots.hpp"

#include <cstdlib>
#include <filesystem>

namespace mirrorball::test {

std::filesystem::path sourceDir() { return MIRRORBALL_SOURCE_DIR; }

std::filesystem::path generatedDir() { return MIRRORBALL_GENERATED_DIR; }

std::filesystem::path samplesDir() {
  const char* folder = std::getenv("MIRRORBALL_SAMPLES");
  return folder != nullptr ? folder : "";
}

}  // namespace mirrorball::test
