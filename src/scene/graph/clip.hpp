// A model's animation: key frames for its nodes.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace mirrorball {

/// One property of one node over time.
struct Channel {
  /// A key has 3 numbers, 4 (x, y, z, w), 3, or one for each of the node's morph weights.
  enum class Property : std::uint8_t { Translation, Rotation, Scale, Weights };
  enum class Interpolation : std::uint8_t { Step, Linear, CubicSpline };

  int node = 0;
  Property property = Property::Translation;
  Interpolation interpolation = Interpolation::Linear;
  std::vector<float> times;  ///< Seconds. At least one, and never falling.
  /// A cubic spline has three keys for each time: the in-tangent, the value and the out-tangent.
  std::vector<float> values;
};

struct Clip {
  std::string name;  ///< Not empty, and no other clip of the model has it.
  float duration = 0;
  std::vector<Channel> channels;
};

}  // namespace mirrorball
