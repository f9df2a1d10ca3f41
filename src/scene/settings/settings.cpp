#include "scene/settings/settings.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstdlib>
#include <iterator>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "core/text.hpp"

namespace mirrorball {
namespace {

/// "Parallax, DepthOne" gives "parallax" and "depth-one".
std::vector<std::string> choiceNames(std::string_view enumerators) {
  std::vector<std::string> names;
  for (const char letter : enumerators) {
    if (names.empty() || letter == ',') names.emplace_back();
    if (std::isalnum(letter) == 0) continue;
    if (std::isupper(letter) != 0 && !names.back().empty()) names.back() += '-';
    names.back() += static_cast<char>(std::tolower(letter));
  }
  return names;
}

/// "skybox.translation" gives "SkyboxTranslation".
std::string capitalized(std::string_view name) {
  std::string words;
  bool startsWord = true;
  for (const char letter : name) {
    const bool isSeparator = letter == '.' || letter == '-';
    if (!isSeparator) words += startsWord ? static_cast<char>(std::toupper(letter)) : letter;
    startsWord = isSeparator;
  }
  return words;
}

/// A row as the .def files give it: constant data, which is far smaller than code that builds it.
struct Row {
  const char* name;
  const char* label;
  const char* help;
  SettingType type;
  double min;
  double max;
  const char* enumerators;
  double (*get)(const Settings&);
  void (*set)(Settings&, double);
};

template <auto Field>
double getField(const Settings& settings) {
  if constexpr (std::is_enum_v<std::remove_cvref_t<decltype(settings.*Field)>>) {
    return static_cast<int>(settings.*Field);
  } else {
    return settings.*Field;
  }
}

template <auto Field>
void setField(Settings& settings, double value) {
  using Type = std::remove_cvref_t<decltype(settings.*Field)>;
  using Number = std::conditional_t<std::is_floating_point_v<Type>, float, int>;
  settings.*Field = static_cast<Type>(static_cast<Number>(value));
}

#define ROW(field, ...) Row{__VA_ARGS__, getField<&Settings::field>, setField<&Settings::field>},
#define SWITCH(field, name, label, help, initial) \
  ROW(field, name, label, help, SettingType::Switch, 0, 1, "")
#define INTEGER(field, name, label, help, initial, low, high) \
  ROW(field, name, label, help, SettingType::Integer, low, high, "")
#define NUMBER(field, name, label, help, initial, low, high) \
  ROW(field, name, label, help, SettingType::Number, low, high, "")
#define CHOICE(field, name, label, help, Type, ...) \
  ROW(field, name, label, help, SettingType::Choice, 0, 0, #__VA_ARGS__)
constexpr Row kRows[] = {
// NOLINT(modernize-avoid-c-arrays): the list gives the length.
#include "scene/settings/render_settings.def"
// The order of these lists is that of the panels.
#include "scene/settings/interface_settings.def"
// Those of single lessons come last.
#include "scene/settings/diagram_settings.def"
};

static_assert(std::size(kRows) <= kMostSettings);

Result<double> parseValue(const SettingInfo& info, const std::string& text) {
  const std::string name(info.name);
  if (info.type == SettingType::Choice) {
    const auto found = std::ranges::find(info.choices, text);
    if (found != info.choices.end()) return static_cast<double>(found - info.choices.begin());
    const std::vector<std::string_view> choices(info.choices.begin(), info.choices.end());
    return unknownName("value of " + name, text, choices);
  }
  const std::string given = ", not \"" + text.substr(0, 80) + "\"";
  if (info.type == SettingType::Switch) {
    if (text == "true" || text == "1") return 1.0;
    if (text == "false" || text == "0") return 0.0;
    return failure(name + " must be true or false" + given);
  }
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  const bool whole = info.type == SettingType::Integer;
  const bool isNumber = !text.empty() && end == text.c_str() + text.size();
  if (isNumber && value >= info.min && value <= info.max &&
      (!whole || value == std::floor(value))) {
    return value;
  }
  return failure(name + " must be a " + (whole ? "whole " : "") + "number from " +
                 numberText(info.min) + " to " + numberText(info.max) + given);
}

}  // namespace

std::string SettingInfo::text(const Settings& settings) const {
  const double value = get(settings);
  if (type == SettingType::Switch) return value != 0 ? "true" : "false";
  if (type == SettingType::Choice) return choices[static_cast<std::size_t>(value)];
  return numberText(value);
}

std::span<const SettingInfo> settingsTable() {
  static const std::vector<SettingInfo> table = [] {
    std::vector<SettingInfo> infos;
    for (const Row& row : kRows) {
      SettingInfo& info =
          infos.emplace_back(SettingInfo{row.name, row.label, row.help, row.type, row.min, row.max,
                                         choiceNames(row.enumerators), row.get, row.set});
      if (!info.choices.empty()) info.max = static_cast<double>(info.choices.size() - 1);
    }
    return infos;
  }();
  return table;
}

std::string settingsAsGlsl() {
  std::string glsl;
  for (const SettingInfo& info : settingsTable()) {
    int value = 0;
    for (const std::string& choice : info.choices) {
      glsl += "const int k" + capitalized(info.name) + capitalized(choice) + " = " +
              std::to_string(value++) + ";\n";
    }
  }
  return glsl;
}

Result<const SettingInfo*> findSetting(std::string_view name) {
  for (const SettingInfo& info : settingsTable()) {
    if (info.name == name) return &info;
  }
  std::vector<std::string_view> names;
  for (const SettingInfo& info : settingsTable()) names.push_back(info.name);
  return unknownName("setting", name, names);
}

Result<> applySettings(Settings& settings, std::span<const SettingChange> changes) {
  Settings changed = settings;
  for (const SettingChange& change : changes) {
    const Result<const SettingInfo*> info = findSetting(change.name);
    if (!info) return failure(info.error());
    const Result<double> value = parseValue(**info, change.value);
    if (!value) return failure(value.error());
    (*info)->set(changed, *value);
  }
  settings = changed;
  return {};
}

std::vector<SettingChange> changedSettings(const Settings& settings, const Settings& base) {
  std::vector<SettingChange> changes;
  for (const SettingInfo& info : settingsTable()) {
    if (info.get(settings) != info.get(base)) {
      changes.push_back({std::string(info.name), info.text(settings)});
    }
  }
  return changes;
}

}  // namespace mirrorball
