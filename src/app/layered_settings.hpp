// The settings in force: the table's defaults, under the scene's, under the lesson's, under the
// user's. Only the user's go into a link, and they outlive a change of sky or model.
#pragma once

#include <span>
#include <vector>

#include "scene/settings.hpp"

namespace mirrorball {

class LayeredSettings {
 public:
  const Settings& values() const { return values_; }
  /// What the values would be without the user's changes.
  const Settings& base() const { return base_; }

  /// On an error nothing changes.
  Result<> setBase(std::span<const SettingChange> scene, std::span<const SettingChange> lesson);
  Result<> change(std::span<const SettingChange> changes);
  void change(const SettingInfo& info, double value);
  void forgetChanges();

 private:
  Settings base_;
  Settings values_;
  /// Even a choice that equals the base is kept, since the next scene's base may differ.
  std::vector<const SettingInfo*> chosen_;
};

}  // namespace mirrorball
