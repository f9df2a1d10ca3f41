// Loads each of a material's pictures once, however many materials use it, and within the
// load's MapBudget.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <utility>

#include "io/files/file_finder.hpp"

namespace mirrorball {

using SharedImage = std::shared_ptr<const Image>;

class TextureCache {
 public:
  explicit TextureCache(const LoadOptions& options) : options_(options) {}

  /// As sRGB for a map that holds a colour, and as plain data for the others.
  Result<SharedImage> decode(const FoundFile& file, Map use);

  /// Keeps the picture that `make` derives from others, under a name of the caller's choosing.
  SharedImage derived(const std::string& name, const std::function<Image()>& make);

 private:
  SharedImage keep(Image image) const;

  const LoadOptions& options_;
  std::map<std::pair<std::string, PixelFormat>, SharedImage> decoded_;
  std::map<std::string, SharedImage> derived_;
};

}  // namespace mirrorball
