// Reads simple properties from XMP, the XML in which a photograph describes itself. A writer may
// give each as an attribute or as an element, and choose its own prefix for their namespace.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mirrorball {

class XmpProperties {
 public:
  /// Those of one namespace. `xmp` must outlive this.
  XmpProperties(std::string_view xmp, std::string_view namespaceUri, std::string_view usualPrefix);

  /// Empty if it is absent. The items of a list are parted by spaces.
  std::string text(std::string_view name) const;
  /// Empty unless it holds numbers and nothing else.
  std::vector<double> numbers(std::string_view name) const;

 private:
  std::string_view xmp_;
  std::string_view prefix_;
};

}  // namespace mirrorball
