// Flat mirrors. The scene has been drawn from the eye's mirror image in each, so a pixel's reflection is
// the same pixel of that picture.
#include "render/constants.glsl"

#ifdef PLANAR
uniform sampler2D uMirroredViews;  // One above the other.
uniform int uMirroredHeight;
uniform vec4 uMirrorPlanes[kMaxFlatMirrors];

// Which of the planes a point lies in, or -1 for a face that was too small to get a picture.
int flatMirrorAt(vec3 position, vec3 normal, vec3 eye) {
  int found = -1;
  for (int i = 0; i < kMaxFlatMirrors; ++i) {
    bool isInPlane = abs(dot(uMirrorPlanes[i], vec4(position, 1.0))) < 1e-3 * distance(position, eye);
    if (isInPlane && dot(uMirrorPlanes[i].xyz, normal) > 0.9999) found = i;
  }
  return found;
}

vec3 mirroredView(int mirror) {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  return texelFetch(uMirroredViews, ivec2(pixel.x, pixel.y % uMirroredHeight + mirror * uMirroredHeight), 0).rgb;
}
#endif
