// The lights, as src/render/light_block.cpp uploads them. Those with shadow maps come first.
#include "lib/math.glsl"
#include "render/constants.glsl"

layout(std140) uniform LightBlock {
  vec4 lightPositions[kLightCapacity];    // For a directional light, the way toward it, with w = 0.
  vec4 lightIntensities[kLightCapacity];  // w is 1 over the square of its range.
  vec4 lightCones[kLightCapacity];        // Its dot product with (the way it shines, 1) is 1 inside the cone and 0 outside.
};

uniform int uLightCount;

struct ArrivingLight {
  vec3 toLight;
  float distance;
  vec3 irradiance;  // On a surface that faces it.
};

ArrivingLight lightAt(int light, vec3 position) {
  vec4 place = lightPositions[light];
#ifndef SHAPED_LIGHTS
  place.w = 1.0;
#endif
  vec3 offset = place.xyz - place.w * position;
  float distance2 = dot(offset, offset) + 1e-8;
  float inverseDistance = inversesqrt(distance2);
  ArrivingLight arriving = ArrivingLight(offset * inverseDistance, place.w > 0.0 ? distance2 * inverseDistance : kFar,
                                         lightIntensities[light].rgb * square(inverseDistance));
#ifdef SHAPED_LIGHTS
  // The fades that KHR_lights_punctual recommends.
  arriving.irradiance *= square(saturate(dot(lightCones[light], vec4(-arriving.toLight, 1.0)))) *
                         saturate(1.0 - square(distance2 * lightIntensities[light].w));
#endif
  return arriving;
}
