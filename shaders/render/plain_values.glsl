// A 2D texture or one face of a cube map, for the inspector: see texture_values.glsl.

uniform sampler2D uFlat;
uniform samplerCube uCube;
uniform bool uIsCube;
uniform bool uBottomUp;
uniform float uLevel;
uniform float uScale;

vec4 trueValue(vec2 uv) {
  vec4 texel = uIsCube ? textureLod(uCube, faceDirection(uv), uLevel)
                       : textureLod(uFlat, uBottomUp ? vec2(uv.x, 1.0 - uv.y) : uv, uLevel);
  float depth = texel.r < 1.0 ? uScale / (1.0 - texel.r) : 0.0;
  if (uKind == kDepth) return vec4(vec3(depth), 1.0);
  if (uKind == kDistance) return vec4(vec3(depth * length(faceDirection(uv))), 1.0);
  if (uKind == kPacked) return vec4(unpackRadiance(texel), 1.0);
  if (uKind == kGrey) return vec4(texel.rrr, 1.0);
  if (uKind == kRedGreen) return vec4(texel.rg, 0.0, 1.0);
  return vec4(uScale * texel.rgb, texel.a);
}
