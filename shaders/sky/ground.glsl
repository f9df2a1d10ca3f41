// The ground of a panorama. Its lower half is a photograph of the ground, so a projector where the camera
// stood throws that back onto a flat floor. The floor then gets the colour that would look just so under
// the open sky, and is lit like any other surface: shadows, shade and lamps all show on it.
// Reference: Debevec, "Rendering Synthetic Objects into Real Scenes", 1998.
#include "ibl/lookup.glsl"
#include "render/surface.glsl"

uniform vec4 uGround;  // Where the panorama was taken, and the floor's radius.
uniform vec3 uSunOnGround;  // The irradiance that the irradiance map leaves out.

// 0 at the floor's centre and 1 at its rim.
float groundReach(Surface s) { return distance(s.position.xz, uGround.xz) / uGround.w + 1e-6; }

// Where the panorama shows this point. What stands far off in it is no floor, so toward the rim this turns into
// the sky behind. Beyond the objects that goes by the inverse of the distance, as perspective does, and on
// the eye's side of them it comes as late as it can.
vec3 groundDirection(Surface s) {
  const float kFlatReach = 0.2;
  vec3 projected = normalize(s.position - uGround.xyz);
  float beyond = (1.0 - kFlatReach / groundReach(s)) / (1.0 - kFlatReach);
  float skyShare = mix(smoothstep(0.6, 1.0, groundReach(s)), smoothstep(0.0, 1.0, beyond), saturate(-dot(projected, s.toEye)));
  return normalize(mix(projected, -s.toEye, skyShare));
}

// `photographed` is the sky's radiance in that direction. What no colour can explain, such as glitter, is emitted.
void paintGround(inout Surface s, vec3 photographed) {
  const float kWhitest = 0.9;
  vec3 ofWhite = skyDiffuse(vec3(0.0, 1.0, 0.0)) + uSunOnGround / kPi + 1e-12;
  vec3 color = photographed / ofWhite;
  s.material.color = color * min(kWhitest / (maxOf(color) + 1e-12), 1.0) * (1.0 - smoothstep(0.3, 1.0, groundReach(s)));
  s.material.emissive = max(photographed - s.material.color * ofWhite, 0.0);
}
