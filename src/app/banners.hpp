// What stays written on the picture for as long as it is true: whose work this is, and which
// shaders draw it. Each has a button that leads back.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace mirrorball {

class App;

struct Banner {
  std::string text;
  bool isError = false;
  std::string button;  ///< Empty if it has none.
  std::function<void(App&)> press;
  bool canBeDismissed = false;
};

/// `offersEarlierWork` is false once the user has dismissed that offer for this scene.
std::vector<Banner> bannersFor(const App& app, bool offersEarlierWork);

}  // namespace mirrorball
