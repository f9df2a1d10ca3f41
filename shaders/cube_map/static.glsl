// The static cube map: a mirror shows the sky, and knows nothing of the scene.
// Reference: Greene, "Environment Mapping and Other Applications of World Projections", 1986.
#include "sky/lookup.glsl"

vec3 environment(vec3 origin, vec3 direction) { return skyRadiance(direction, pixelSpread(direction)); }
