// Bakes any of the maps of image-based lighting. They share one program, since linking takes a real GPU
// far longer than baking does.
#include "ibl/brdf_table.glsl"
#include "ibl/irradiance.glsl"
#include "ibl/prefilter.glsl"
#include "lib/cube_pass.glsl"

// In the order of Convolution.
const int kMirrorLobe = 0, kGgxLobe = 1, kCosineLobe = 2, kAddDistantLights = 3;

uniform bool uIsTable;
uniform int uConvolution;
uniform samplerCube uSource;
uniform float uLevel;
out vec4 outColor;

// The source, blurred by one kind of surface.
vec3 convolved(vec3 normal) {
  if (uConvolution == kGgxLobe) return prefilter(uSource, normal);
  if (uConvolution == kCosineLobe) return cosineWeightedMean(uSource, uLevel, normal);
  vec3 radiance = textureLod(uSource, normal, uLevel).rgb;
  return uConvolution == kAddDistantLights ? radiance + distantIrradiance(normal) / kPi : radiance;
}

void main() { outColor = uIsTable ? brdfTableEntry(vUv) : vec4(min(convolved(texelDirection()), kMaxHalf), 1.0); }
