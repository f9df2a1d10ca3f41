// The settings in force: the table's defaults, under the scene's, under the lesson's, under the
// user's. Only the user's go into a link.
#pragma once

#include <bitset>
#include <span>
#include <string_view>

#include "scene/settings/settings.hpp"

namespace mirrorball {

/// About the user or their device, not the demo: it outlives a reset and stays out of saved scenes.
bool isPreference(std::string_view settingName);

class LayeredSettings {
 public:
  const Settings& values() const { return values_; }
  /// What the values would be without the user's changes.
  const Settings& base() const { return base_; }

  /// For a new scene. Changes made by name stay, unless it has a value of its own for them. On an
  /// error nothing changes.
  Result<> setBase(std::span<const SettingChange> scene, std::span<const SettingChange> lesson);
  Result<> change(std::span<const SettingChange> changes);
  /// The value is brought into the setting's range.
  void change(const SettingInfo& info, double value);
  /// All but the preferences.
  void forgetChanges();
  void takePreferencesFrom(const LayeredSettings& other);

 private:
  void rebase(const Settings& base);

  Settings base_;
  Settings values_;
  std::bitset<kMostSettings> named_;  ///< By row of the table.
};

}  // namespace mirrorball
