// The point lights, as src/render/point_lights.cpp uploads them. Those with shadow maps come first.
#include "render/constants.glsl"

layout(std140) uniform LightBlock {
  vec4 lightPositions[kLightCapacity];
  vec4 lightIntensities[kLightCapacity];
};
