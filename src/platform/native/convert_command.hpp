// mirrorball convert IN -o OUT --to equirect|faces|cross|spheremap [--size N]
#pragma once

#include <string>
#include <string_view>

#include "io/export/sky_export.hpp"
#include "io/loading/load.hpp"

namespace mirrorball {

/// What the arguments ask for. Size 0 keeps the sky's detail.
Result<SkyExport> conversionTo(const std::string& output, std::string_view layout, int size);

/// For faces, an `output` without a picture's extension is a folder that gets posx.hdr and the
/// rest; "sky.png" gives sky_posx.png and the rest.
Result<> runConvert(const std::string& input, const std::string& output, const SkyExport& request,
                    const LoadOptions& options);

}  // namespace mirrorball
