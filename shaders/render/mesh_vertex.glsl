// Places one instance of a mesh, and hands its material to the fragment shader.
#include "ibl/lookup.glsl"
#include "lib/math.glsl"
#include "render/instances.glsl"
#include "render/mesh_varyings.glsl"

layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec2 aUv;
layout(location = 3) in vec3 aColor;
layout(location = 4) in vec4 aTangent;
layout(location = 5) in vec2 aSecondUv;
layout(location = 6) in float aOpacity;
layout(location = 7) in float aInstance;

uniform mat4 uClipFromWorld;
uniform bool uHasVertexColors;
uniform bool uHasVertexOpacities;
uniform float uDepthOffset;  // Pushes it away from the eye by this share of its size.

void main() {
  int instance = int(aInstance);
  mat4x3 worldFromObject = instanceMatrix(instance);
  vec4 shape = instanceEntry(instance, kInstanceShape);
  vPosition = worldFromObject * vec4(aPosition, 1.0);
  if (uDepthOffset > 0.0) {
    vec3 size = vec3(length(worldFromObject[0]), length(worldFromObject[1]), length(worldFromObject[2]));
    vPosition += uDepthOffset * minOf(size) * normalize(vPosition - uEye);
  }
  gl_Position = uClipFromWorld * vec4(vPosition, 1.0);

  vNormal = normalize(normalMatrix(mat3(worldFromObject)) * aNormal);

  // A corner that is level with the eye has w near 0, and some rasterisers then get the depth of its
  // whole triangle wrong. A probe that stands above a joint between tiles has many such corners.
  // The far corners of a wide ground have such a w too when seen from above, but all the same one, which is safe.
  vec3 forward = transpose(uClipFromWorld)[3].xyz;
  bool isAslant = square(dot(vNormal, forward)) < 0.999 * dot(forward, forward);
  float leastW = 2e-3 * max(abs(gl_Position.x), abs(gl_Position.y));
  if (isAslant && abs(gl_Position.w) < leastW) gl_Position.zw -= gl_Position.w + leastW;
  // A box has four vertices for each face. Those of a hidden face are put outside the view.
  if (((int(shape.w) >> min(gl_VertexID / 4, 6)) & 1) != 0) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);

  vColor = instanceEntry(instance, kInstanceColor).rgb * (uHasVertexColors ? aColor : vec3(1.0));
  vEmissive = instanceEntry(instance, kInstanceEmissive);
  vFinish = instanceEntry(instance, kInstanceFinish).xyz;
#ifdef PLANAR
  vInUnitBox = uHasFlatFaces ? aPosition : vec3(0.0);
#endif
#ifdef SCATTERS
  vSkyDiffuse = uHasFlatFaces ? skyDiffuse(vNormal) : vec3(0.0);
#endif
#if defined(TRANSMITS) || defined(LAYERED)
  vGlass = instanceEntry(instance, kInstanceGlass);
#endif
#ifdef SHARP
  vSphere = vec4(worldFromObject[3], shape.z);
#endif
#ifdef TEXTURED
  vUvs = mapCoordinates(vec4(aUv, aSecondUv), shape.xy);
  vTangent = worldTangent(mat3(worldFromObject), aTangent);
#endif
#ifdef CUT_OUT
  vOpacity = uHasVertexOpacities ? aOpacity : 1.0;
#endif
}
