// The native program. docs/command-line.md is its manual.
#include "platform/native/asset_roots.hpp"
#include "platform/native/command_line.hpp"

int main(int argc, char** argv) {
  mirrorball::useNativeAssetRoots();
  return mirrorball::runCommandLine(argc, argv);
}
