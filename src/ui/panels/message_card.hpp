// Banners, errors, warnings, notices and the progress of a load, in a corner of the window's
// picture.
#pragma once

#include <optional>

#include "app/app.hpp"

namespace mirrorball::ui {

class MessageCard {
 public:
  void draw(App& app);

 private:
  /// When a load or a notice was first seen. A quick load shows nothing, and a notice goes by
  /// itself.
  std::optional<double> loadingSince_;
  std::optional<double> noticeSince_;
};

}  // namespace mirrorball::ui
