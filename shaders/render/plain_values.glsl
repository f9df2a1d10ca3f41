// A 2D texture, one layer of an array or one face of a cube map, for the inspector: see texture_values.glsl.

uniform sampler2D uFlat;
uniform samplerCube uCube;
uniform sampler2DArray uArray;
uniform bool uIsCube;
uniform int uArrayLayer;  // -1 unless it is an array.
uniform bool uBottomUp;
uniform float uLevel;
uniform float uScale;
uniform mat4 uCamera;

vec4 trueValue(vec2 uv) {
  vec2 onFlat = uBottomUp ? vec2(uv.x, 1.0 - uv.y) : uv;
  vec4 texel = uIsCube          ? textureLod(uCube, faceDirection(uv), uLevel)
             : uArrayLayer >= 0 ? textureLod(uArray, vec3(onFlat, uArrayLayer), uLevel)
                                : textureLod(uFlat, onFlat, uLevel);
  float depth = texel.r < 1.0 ? uScale / (1.0 - texel.r) : 0.0;
  if (uKind == kDepth) return vec4(vec3(depth), 1.0);
  if (uKind == kDistance) return vec4(vec3(depth * length(faceDirection(uv))), 1.0);
  if (uKind == kPosition) return depth > 0.0 ? uCamera * vec4(depth * vec3(2.0 * onFlat - 1.0, 1.0), 1.0) : vec4(0.0);
  if (uKind == kPacked) return vec4(unpackRadiance(texel), 1.0);
  if (uKind == kGrey) return vec4(texel.rrr, 1.0);
  if (uKind == kRedGreen) return vec4(texel.rg, 0.0, 1.0);
  return vec4(uScale * texel.rgb, texel.a);
}
