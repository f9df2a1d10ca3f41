#include "app/document/layered_settings.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <string_view>

namespace mirrorball {
namespace {

std::size_t rowOf(const SettingInfo& info) { return &info - settingsTable().data(); }

}  // namespace

bool isPreference(std::string_view settingName) {
  return settingName.starts_with("ui.") || settingName.starts_with("quality.") ||
         settingName == "sky.layout" || settingName == "camera.mode";
}

Result<> LayeredSettings::setBase(std::span<const SettingChange> scene,
                                  std::span<const SettingChange> lesson) {
  Settings base;
  for (const auto layer : {scene, lesson}) {
    if (Result<> applied = applySettings(base, layer); !applied) return applied;
  }
  for (const SettingChange& own : scene) named_.reset(rowOf(**findSetting(own.name)));
  rebase(base);
  return {};
}

Result<> LayeredSettings::change(std::span<const SettingChange> changes) {
  if (Result<> applied = applySettings(values_, changes); !applied) return applied;
  for (const SettingChange& change : changes) named_.set(rowOf(**findSetting(change.name)));
  return {};
}

void LayeredSettings::change(const SettingInfo& info, double value) {
  if (std::isnan(value)) return;
  if (info.type != SettingType::Number) value = std::round(value);
  info.set(values_, std::clamp(value, info.min, info.max));
}

void LayeredSettings::forgetChanges() {
  for (const SettingInfo& info : settingsTable()) {
    if (!isPreference(info.name)) named_.reset(rowOf(info));
  }
  rebase(base_);
}

void LayeredSettings::takePreferencesFrom(const LayeredSettings& other) {
  for (const SettingInfo& info : settingsTable()) {
    if (isPreference(info.name)) info.set(values_, info.get(other.values_));
  }
}

/// Goes back to `base` but for the named changes and the changed preferences.
void LayeredSettings::rebase(const Settings& base) {
  Settings values = base;
  for (const SettingInfo& info : settingsTable()) {
    const bool named = named_[rowOf(info)];
    if (named || (isPreference(info.name) && info.get(values_) != info.get(base_))) {
      info.set(values, info.get(values_));
    }
  }
  base_ = base;
  values_ = values;
}

}  // namespace mirrorball
