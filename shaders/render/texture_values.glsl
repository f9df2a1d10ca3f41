// What the inspector's two shaders share: which texture is read, and what its texels mean.
#include "render/output.glsl"

// In the order of TextureKind.
const int kRadiance = 0, kCaptured = 1, kPacked = 2, kDepth = 3, kDistance = 4, kSigned = 5, kGrey = 6, kRedGreen = 7, kPosition = 9;

uniform int uKind;
uniform mat3 uFaceAxes;
in vec2 vUv;

vec3 faceDirection(vec2 uv) { return uFaceAxes * vec3(2.0 * uv - 1.0, 1.0); }

// A texel as radiance, metres or whatever it stands for. The file that is compiled in after this one
// defines it: plain_values.glsl, or parallax/atlas_values.glsl.
vec4 trueValue(vec2 uv);
