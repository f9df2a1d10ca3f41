// The skybox: a mesh around the camera, whose own vertex positions are the directions in which to
// look the sky up. This file holds both its shaders.
#include "render/output.glsl"

#ifdef VERTEX

layout(location = 0) in vec3 aPosition;
uniform mat4 uViewFromWorld;
uniform mat4 uClipFromView;
uniform mat3 uSkyFromWorld;
uniform float uSize;
uniform int uTranslation;
uniform bool uAtDepthOne;
out vec3 vDirection;

void main() {
  vDirection = uSkyFromWorld * aPosition;
  vec3 position = uSize * aPosition;

  // The sky is infinitely far away, so the camera's turn must move it and its position must not.
  vec3 inView = (uViewFromWorld * vec4(position, 1.0)).xyz;
  if (uTranslation == kSkyboxTranslationMat3) inView = mat3(uViewFromWorld) * position;
  if (uTranslation == kSkyboxTranslationW0) inView = (uViewFromWorld * vec4(position, 0.0)).xyz;
  gl_Position = uClipFromView * vec4(inView, 1.0);

  // z / w is then 1, behind everything. Drawn last, the sky is shaded only where it shows.
  if (uAtDepthOne) gl_Position = gl_Position.xyww;
}

#else

uniform samplerCube uSky;
uniform float uSkyScale;
uniform float uLevel;
in vec3 vDirection;
out vec4 outColor;

void main() {
  outColor = encodeOutput(uSkyScale * textureLod(uSky, vDirection, uLevel).rgb);
#ifdef CUT_OUT
  if (vDirection.y < 0.0) discard;  // A dome is the upper half of a sphere.
#endif
}

#endif
