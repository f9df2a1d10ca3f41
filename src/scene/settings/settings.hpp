// The one settings table. The .def files list each setting once; from them come the fields of
// Settings, and the rows behind the panels, --set, URLs, the element and the reference page.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"

namespace mirrorball {

#define SWITCH(...)
#define INTEGER(...)
#define NUMBER(...)
#define CHOICE(field, name, label, help, Type, ...) enum class Type : std::uint8_t { __VA_ARGS__ };
#include "scene/settings/diagram_settings.def"
#include "scene/settings/interface_settings.def"
#include "scene/settings/render_settings.def"
#undef SWITCH
#undef INTEGER
#undef NUMBER
#undef CHOICE

#define SWITCH(field, name, label, help, initial) bool field = initial;
#define INTEGER(field, name, label, help, initial, low, high) int field = initial;
#define NUMBER(field, name, label, help, initial, low, high) \
  float field = static_cast<float>(initial);
#define CHOICE(field, name, label, help, Type, ...) Type field{};

/// What the renderer reads: a frame is drawn again when any of these changes.
struct RenderSettings {
#include "scene/settings/render_settings.def"

  bool operator==(const RenderSettings&) const = default;
};

struct Settings : RenderSettings {
#include "scene/settings/diagram_settings.def"
#include "scene/settings/interface_settings.def"

  bool operator==(const Settings&) const = default;
};
#undef SWITCH
#undef INTEGER
#undef NUMBER
#undef CHOICE

enum class SettingType : std::uint8_t { Switch, Integer, Number, Choice };

struct SettingInfo {
  std::string_view name;
  std::string_view label;
  std::string_view help;
  SettingType type = SettingType::Switch;
  double min = 0;
  double max = 1;
  std::vector<std::string> choices;
  /// Every value is a number here: 0 or 1 for a switch, an index for a choice. `set` does not
  /// check.
  double (*get)(const Settings&) = nullptr;
  void (*set)(Settings&, double) = nullptr;

  /// The value as users write it: "true", "0.3", "parallax".
  std::string text(const Settings& settings) const;
};

struct SettingChange {
  std::string name;
  std::string value;

  bool operator==(const SettingChange&) const = default;
};

inline constexpr std::size_t kMostSettings = 256;
std::span<const SettingInfo> settingsTable();

/// The values of the choice settings as GLSL: "const int kTonemapAces = 4;" and so on.
std::string settingsAsGlsl();

/// The error names the nearest known setting.
Result<const SettingInfo*> findSetting(std::string_view name);

/// Makes all the changes or, with an error that names the first bad one, none.
Result<> applySettings(Settings& settings, std::span<const SettingChange> changes);

/// The changes that turn `base` into `settings`.
std::vector<SettingChange> changedSettings(const Settings& settings, const Settings& base = {});

}  // namespace mirrorball
