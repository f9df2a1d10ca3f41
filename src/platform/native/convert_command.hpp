// mirrorball convert IN -o OUT --to equirect|faces|cross|spheremap [--size N]
#pragma once

#include "io/load.hpp"
#include "io/sky_export.hpp"

namespace mirrorball {

/// For faces, an `output` without a picture's extension is a folder that gets posx.hdr and the
/// rest; "sky.png" gives sky_posx.png and the rest. Size 0 keeps the sky's detail.
Result<> runConvert(const std::string& input, const std::string& output, SkyTarget target, int size,
                    const LoadOptions& options);

}  // namespace mirrorball
