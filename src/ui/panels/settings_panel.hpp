// Every setting, under its heading, with a search field.
#pragma once

#include <string>

#include "app/app.hpp"

namespace mirrorball::ui {

class SettingsPanel {
 public:
  void draw(App& app);

 private:
  std::string search_;
};

}  // namespace mirrorball::ui
