// The sky's few small, very bright spots, such as the sun. Sampling would hit or miss them and
// leave fireflies, so they are taken out of the picture and added back exactly, as distant lights.
#include "shared/blocks.glsl"

uniform int uPeakCount;
uniform vec4 uPeakDirections[kMaxSkyLights];
uniform vec4 uPeakIrradiances[kMaxSkyLights];
