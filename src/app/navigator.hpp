// Turns drags, pinches, the wheel and held keys into moves of the camera, and spots taps.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "app/input.hpp"
#include "app/view.hpp"
#include "scene/settings/settings.hpp"

namespace mirrorball {

class Navigator {
 public:
  struct Outcome {
    Camera camera;
    bool used = false;
    std::optional<vec2> tap;  ///< A press and release with no drag between.
  };

  Outcome input(const InputEvent& event, const Camera& camera, CameraMode mode, const View& view);
  /// The camera after the held keys have moved it for a while.
  Camera steered(const Camera& camera, CameraMode mode, float seconds) const;

  bool isSteered() const { return heldKeys_ != 0; }
  bool isActive() const { return isSteered() || (contactCount_ > 0 && dragged_); }

 private:
  struct Contact {
    int id = 0;
    vec2 position{0};
    bool pans = false;
  };

  Outcome pointer(const PointerEvent& event, const Camera& camera, CameraMode mode,
                  const View& view);
  Camera drag(int contact, vec2 position, Camera camera, CameraMode mode, const View& view);
  Outcome key(const KeyEvent& event, const Camera& camera, CameraMode mode);

  std::array<Contact, 2> contacts_;
  int contactCount_ = 0;
  bool dragged_ = false;
  std::uint32_t heldKeys_ = 0;  ///< One bit for each row of the table of keys.
  bool shift_ = false;
};

}  // namespace mirrorball
