// Adds the keeping of work between runs to a host. The commands that need no display keep nothing,
// and use nothing that was kept.
#pragma once

#include <string>
#include <string_view>

#include "platform/native/disk_host.hpp"
#include "platform/native/state_folder.hpp"

namespace mirrorball {

class KeepingHost : public DiskHost {
 public:
  /// Call before opening anything.
  void readKeptWork();
  /// Takes in what other windows have done, and keeps what this one has. Call it now and then.
  void keepInStep();

  void store(const std::string& key, const std::string& text) override;
  void keepZip(const std::string& key, const Scene& scene) override;
  void dropZip(const std::string& key) override;
  std::string pathOfZip(const std::string& key) const override {
    return folder_.pathOf(key + ".zip");
  }
  void notify(AppEvent event, std::string_view detail) override;

 private:
  StateFolder folder_;
  bool hasNewWork_ = false;
};

}  // namespace mirrorball
