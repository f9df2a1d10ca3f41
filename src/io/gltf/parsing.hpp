// Runs cgltf's parser and, since that says only that a file is wrong, finds out what is wrong.
#pragma once

#include <cgltf.h>

#include <string>
#include <string_view>

#include "core/result.hpp"

namespace mirrorball::gltf {

/// The result points into `bytes`, and is for cgltf_free.
Result<cgltf_data*> parse(const std::string& path, std::string_view bytes);

}  // namespace mirrorball::gltf
