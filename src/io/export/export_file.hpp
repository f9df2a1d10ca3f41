// The files that a user can take away. app/exports.hpp gathers what each is made from, and this
// does the slow encoding, on a thread or in a worker.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "io/files/for_each.hpp"
#include "io/loading/load.hpp"

namespace mirrorball {

enum class Export : std::uint8_t { Scene, Homework, Bake, Equirect, Faces, Cross, Spheremap };

inline constexpr std::array<std::string_view, 7> kExportNames{
    "scene", "homework", "bake", "equirect", "faces", "cross", "spheremap"};

Result<Export> exportNamed(std::string_view name);

std::string exportFileName(Export what, const Loaded& input);

/// `size` is that of a sky's picture, or 0 to keep its detail.
Result<std::string> encodeExport(Export what, const Loaded& input, int size,
                                 const Progress& progress, ForEach forEach = forEachInTurn);

}  // namespace mirrorball
