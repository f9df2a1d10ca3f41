// Makes the probes that surfaces read. New light fades in, and the objects that move are laid over it.
// Rays would take many frames to follow those, so each stands in as a box or an egg, whose effect has a formula.
#include "ibl/lookup.glsl"
#include "light_probes/grid.glsl"

uniform sampler2D uBefore;
uniform bool uHasBefore;
uniform float uFade;

// For each: three axes, with half the box's length along them in w; its centre, with w = 1 if it is round; its
// emission; and its colour.
uniform vec4 uMovers[kMostMovers * kMoverEntries];
uniform int uMoverCount;

out vec4 outEntry;

vec4 stillLight(vec3 probe, int face) {
  ivec2 texel = ivec2(texelOf(probe, kStillLightSlot + face));
  return mix(uHasBefore ? texelFetch(uBefore, texel, 0) : vec4(0.0, 0.0, 0.0, 1.0), texelFetch(uProbeGrid, texel, 0), uFade);
}

// The share of a surface's light that comes from where a mover is. That counts as a disc of the same outline.
float coveredShare(int mover, vec3 position, vec3 normal) {
  vec4 x = uMovers[kMoverEntries * mover], y = uMovers[kMoverEntries * mover + 1], z = uMovers[kMoverEntries * mover + 2];
  mat3 axes = mat3(x.xyz, y.xyz, z.xyz);
  vec3 halves = vec3(x.w, y.w, z.w);
  vec4 center = uMovers[kMoverEntries * mover + 3];
  vec3 local = (position - center.xyz) * axes;
  vec3 nearest = center.w > 0.0 ? local / max(length(local / halves), 1.0) : clamp(local, -halves, halves);
  float gap = distance(local, nearest) + 0.6 * minOf(halves);
  // Its weight lies toward the nearest point from close by, and toward the centre from afar.
  vec3 toward = normalize(nearest * length(halves) / (gap + length(halves)) - local + 1e-9);
  vec3 faces = halves.yzx * halves.zxy;
  float radius2 = center.w > 0.0 ? length(toward * faces) : 4.0 * dot(abs(toward), faces) / kPi;
  float headOn = radius2 / (gap * gap + radius2);
  float spill = headOn * headOn;  // A wide disc still shows when its centre is below the horizon.
  float depthInside = 1.0 - saturate(maxOf(abs(local) / halves));
  return headOn * saturate((dot(axes * toward, normal) + spill) / (1.0 + spill)) * (1.0 - depthInside);
}

vec4 withMovers(vec3 probe, int face) {
  vec4 light = stillLight(probe, face);
  vec3 position = inWorld(probePoint(probe));
  // The side of a mover that shows faces anywhere from across to back, and is lit about as the probe is.
  vec4 opposite = stillLight(probe, face ^ 1);
  vec3 onMovers = max(mix(opposite.rgb + opposite.a * skyDiffuse(faceNormal(face ^ 1)), light.rgb + light.a * skyDiffuse(faceNormal(face)), 0.4), 0.0);
  for (int mover = 0; mover < uMoverCount; ++mover) {
    vec3 radiance = uMovers[kMoverEntries * mover + 4].rgb + uMovers[kMoverEntries * mover + 5].rgb * onMovers;
    light = mix(light, vec4(min(radiance, kMaxHalf), 0.0), coveredShare(mover, position, faceNormal(face)));
  }
  return light;
}

void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy);
  int slot = slotOfTexel(texel);
  if (slot < kMovedLightSlot) outEntry = stillLight(probeOfTexel(texel), slot);
  else if (slot < kWallSlot) outEntry = withMovers(probeOfTexel(texel), slot - kMovedLightSlot);
  else outEntry = texelFetch(uProbeGrid, texel, 0);
}
