#include "app/setting_groups.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

namespace mirrorball {
namespace {

struct Heading {
  const char* title;
  std::array<std::string_view, 5> families;
};

constexpr std::array<Heading, 13> kHeadings{{
    {"Reflections", {"reflection", "compare"}},
    {"Material", {"material", "glass"}},
    {"Sky", {"sky"}},
    {"Display", {"exposure", "tonemap", "encoding", "antialias", "quality"}},
    {"Probes", {"probe", "instancing", "spheremap"}},
    {"Shading", {}},
    {"Path tracer", {"pathtraced"}},
    {"Shadows", {"shadows"}},
    {"Ambient occlusion", {"ssao"}},
    {"Bloom", {"bloom"}},
    {"Skybox", {"skybox"}},
    {"Diagrams", {"diagram"}},
    {"Interface", {"ui", "camera"}},
}};
/// Takes whatever no other heading does.
constexpr std::size_t kShading = 5;

}  // namespace

std::span<const SettingGroup> settingGroups() {
  static const std::vector<SettingGroup> groups = [] {
    std::vector<SettingGroup> sorted(kHeadings.size());
    for (const SettingInfo& info : settingsTable()) {
      const std::string_view family = info.name.substr(0, info.name.find('.'));
      const auto heading = std::ranges::find_if(
          kHeadings, [&](const Heading& h) { return std::ranges::contains(h.families, family); });
      const std::size_t index = heading == kHeadings.end() ? kShading : heading - kHeadings.begin();
      sorted[index].title = kHeadings[index].title;
      sorted[index].settings.push_back(&info);
    }
    return sorted;
  }();
  return groups;
}

}  // namespace mirrorball
