// The skybox: a mesh around the camera, whose own vertex positions are the directions in which to
// look the sky up. This file holds both its shaders.
#include "lib/output.glsl"
#include "lib/sky.glsl"

#ifdef VERTEX

layout(location = 0) in vec3 aPosition;
uniform mat4 uViewFromWorld;
uniform mat4 uClipFromView;
uniform float uSize;
out vec3 vDirection;

void main() {
  vDirection = skyFromWorld(aPosition);
  vec3 position = uSize * aPosition;

  // The sky is infinitely far away, so the camera's turn must move it and its position must not.
#if defined(TRANSLATION_MAT3)
  vec4 inView = vec4(mat3(uViewFromWorld) * position, 1.0);
#elif defined(TRANSLATION_W0)
  vec4 inView = vec4((uViewFromWorld * vec4(position, 0.0)).xyz, 1.0);
#else
  vec4 inView = uViewFromWorld * vec4(position, 1.0);
#endif
  gl_Position = uClipFromView * inView;

#ifdef AT_DEPTH_ONE
  // z / w is then 1, behind everything. Drawn last, the sky is shaded only where it shows.
  gl_Position = gl_Position.xyww;
#endif
}

#else

uniform float uLevel;
in vec3 vDirection;
out vec4 outColor;

void main() {
#ifdef HEMISPHERE
  if (vDirection.y < 0.0) discard;
#endif
  outColor = encodeOutput(skyScale * textureLod(uSky, vDirection, uLevel).rgb);
}

#endif
