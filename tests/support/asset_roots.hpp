// Where the tests find the checkout's files, from any working directory.
#pragma once

#include <filesystem>

namespace mirrorball::test {

std::filesystem::path sourceDir();

// Holds what the build made, such as assets/fonts and assets/skies.
std::filesystem::path generatedDir();

// The folder of real skies and models that MIRRORBALL_SAMPLES names; empty when it is not set.
std::filesystem::path samplesDir();

}  // namespace mirrorball::test
