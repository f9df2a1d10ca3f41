// Flat mirrors. The scene has been drawn from the eye's mirror image in each, so a pixel's reflection is
// the same pixel of that picture.
#include "render/constants.glsl"
#include "render/mesh_varyings.glsl"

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

// A mirror may cover some of a pixel but not its centre. At the mirror's foot the picture there shows what is
// under the floor, so such a pixel reads its neighbour.
ivec2 stepOntoMirror() {
  const float kRim = 0.499;  // The picture is cut a hair in front of the mirror, so it ends a little sooner.
  vec3 isAlongFace = step(1e-5, fwidth(vInUnitBox));
  vec3 overshoot = isAlongFace * (vInUnitBox - clamp(vInUnitBox, -kRim, kRim));
  return ivec2(-sign(overshoot * mat2x3(dFdx(vInUnitBox), dFdy(vInUnitBox))));
}

vec3 mirroredView(int mirror) {
  ivec2 size = ivec2(textureSize(uMirroredViews, 0).x, uMirroredHeight);
  ivec2 pixel = clamp(ivec2(gl_FragCoord.xy) % size + stepOntoMirror(), ivec2(0), size - 1);
  return texelFetch(uMirroredViews, pixel + ivec2(0, mirror * size.y), 0).rgb;
}
#endif
