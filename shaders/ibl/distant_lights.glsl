// The sky's few small, very bright sources, such as the sun. Sampling would hit or miss them and
// leave fireflies, so they are taken out of the picture and added back exactly, as distant lights.
#include "render/constants.glsl"

uniform int uDistantLightCount;
uniform vec4 uDistantDirections[kMaxDistantLights];
uniform vec4 uDistantIrradiances[kMaxDistantLights];
