// Finds the program's own files from any working directory.
#pragma once

namespace mirrorball {

/// An installed program uses ../share/mirrorball; any other, the checkout that it was built from.
void useNativeAssetRoots();

}  // namespace mirrorball
