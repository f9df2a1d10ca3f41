// A bound on the memory of a scene's maps. Whenever there are too many texels the largest map is
// halved, so at most one is ever held beyond the bound.
#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/image.hpp"

namespace mirrorball {

/// Four maps of 4096 by 4096, or 256 MB.
inline constexpr std::size_t kMaxMapTexels = std::size_t{64} << 20U;

class MapBudget {
 public:
  explicit MapBudget(std::size_t mostTexels = kMaxMapTexels) : mostTexels_(mostTexels) {}

  /// Sets aside room for the maps of a scene that the load adds to. Those can no longer be halved,
  /// so a sixteenth of the bound always stays free for the new ones.
  void reserve(std::size_t texels) { reserved_ = std::min(texels, mostTexels_ / 16 * 15); }

  /// Until the load is over, adding another map may still shrink this one.
  std::shared_ptr<const Image> add(Image image);
  /// For the user, if maps have been halved. It is given only once.
  std::optional<std::string> takeWarning();

 private:
  std::size_t mostTexels_;
  std::size_t reserved_ = 0;
  /// A map that nothing uses any more no longer counts.
  std::vector<std::weak_ptr<Image>> maps_;
  /// There are no more texels than this.
  std::size_t texels_ = 0;
  bool hasHalved_ = false;
  bool hasWarned_ = false;
};

}  // namespace mirrorball
