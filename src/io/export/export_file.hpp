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

enum class Export : std::uint8_t {
  Scene,
  Homework,
  Bake,
  BakeKtx2,
  Equirect,
  Faces,
  Cross,
  Spheremap
};

inline constexpr std::array<std::string_view, 8> kExportNames{
    "scene", "homework", "bake", "bake-ktx2", "equirect", "faces", "cross", "spheremap"};

inline bool isBake(Export what) { return what == Export::Bake || what == Export::BakeKtx2; }

Result<Export> exportNamed(std::string_view name);

std::string exportFileName(Export what, const Loaded& input);

/// `size` is that of a sky's picture or of a prefiltered map, or 0 to keep its detail.
Result<std::string> encodeExport(Export what, const Loaded& input, int size,
                                 const Progress& progress, ForEach forEach = forEachInTurn);

}  // namespace mirrorball
