#include "io/image/map_budget.hpp"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace mirrorball {

std::shared_ptr<const Image> MapBudget::add(Image image) {
  texels_ += image.texels.size();
  auto added = std::make_shared<Image>(std::move(image));
  maps_.push_back(added);
  const std::size_t room = mostTexels_ - reserved_;
  if (texels_ <= room) return added;

  const auto size = [](const std::weak_ptr<Image>& map) { return map.lock()->texels.size(); };
  std::erase_if(maps_, [](const std::weak_ptr<Image>& map) { return map.expired(); });
  texels_ = 0;
  for (const std::weak_ptr<Image>& map : maps_) texels_ += size(map);
  while (texels_ > std::max(room, maps_.size())) {
    Image& largest = *std::ranges::max_element(maps_, {}, size)->lock();
    texels_ -= largest.texels.size();
    largest = halved(largest);
    texels_ += largest.texels.size();
    hasHalved_ = true;
  }
  return added;
}

std::optional<std::string> MapBudget::takeWarning() {
  if (!hasHalved_ || std::exchange(hasWarned_, true)) return std::nullopt;
  return "the scene's maps come to more than the limit of " + std::to_string(mostTexels_ >> 18U) +
         " MB, so the largest were halved in size";
}

}  // namespace mirrorball
