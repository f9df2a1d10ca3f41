// Undo holds on to earlier skies. A sky that is loaded again shares the copy that is still held, so
// going back and forth between a few takes no more memory each time.
#pragma once

#include <algorithm>
#include <memory>
#include <tuple>
#include <vector>

#include "io/loading/load.hpp"

namespace mirrorball {

class SkyPool {
 public:
  void share(Loaded& loaded) {
    if (loaded.sky) share(loaded.sky->image);
    if (loaded.scene) share(loaded.scene->sky.image);
  }

 private:
  void share(std::shared_ptr<const SkyImage>& sky) {
    if (!sky) return;
    const auto contents = [](const Image& it) {
      return std::tie(it.width, it.format, it.scale, it.texels);
    };
    std::erase_if(skies_, [](const auto& held) { return held.expired(); });
    for (const auto& held : skies_) {
      if (const auto earlier = held.lock();
          earlier && std::ranges::equal(earlier->images, sky->images, {}, contents, contents)) {
        sky = earlier;
        return;
      }
    }
    skies_.emplace_back(sky);
  }

  std::vector<std::weak_ptr<const SkyImage>> skies_;
};

}  // namespace mirrorball
