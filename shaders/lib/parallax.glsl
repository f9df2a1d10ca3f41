// Finds where a ray really meets the geometry in a probe, by walking along it until it goes behind
// the stored depth.
// References: Szirmay-Kalos et al., "Approximate Ray-Tracing on the GPU with Distance Impostors",
// 2005; GPU Gems 3, chapter 17.
//
// A point of the ray is kept as (x, y, z, w), meaning xyz / w from the probe's centre. The ray is
// then the straight line from (its origin, 1) to (its direction, 0), infinity included.
// Depths are compared as nearness, near / depth, for which the sky is simply 0.
#include "lib/probe.glsl"

// A probe knows only the front of things. A ray more than this share behind a surface is taken
// to pass behind it, not to hit it.
#ifdef ACCEPT_HIDDEN
const float kThickness = 1.0;
#else
const float kThickness = 0.12;
#endif
const int kBisections = 4;
const int kMostSteps = 96;

struct Sample {
  float along;   // 0 at the ray's origin and 1 at infinity.
  float ray;     // The nearness of the ray there,
  float stored;  // and of what the probe saw in that direction.
};

bool isBehind(Sample s) { return s.ray < s.stored; }
bool isHidden(Sample s) { return s.ray < s.stored * (1.0 - kThickness); }

Sample sampleRay(vec3 tile, vec4 start, vec4 end, float along) {
  vec4 point = mix(start, end, along);
  CubePoint onCube = cubePoint(point.xyz);
  return Sample(along, point.w / onCube.depth, probeNearness(tile, onCube));
}

Lookup searchProbe(Probe probe, vec3 origin, vec3 direction) {
  vec3 tile = probe.tile.xyz;
  vec3 offset = origin - probe.center.xyz;
  vec4 start = vec4(offset, probe.center.w) / max(length(offset), probe.center.w);
  vec4 end = vec4(direction, 0.0);
  float stepScale = searchStep / max(length(cross(start.xyz, direction)), 1e-3);

  Sample last = Sample(0.0, 1.0, 0.0);
  Sample lastSeen = last;  // The last one in front of everything.
  int steps = 0;
  while (last.along < 1.0 && steps < kMostSteps) {
    Sample next = last;
    bool crossed = false;
    while (!crossed && next.along < 1.0 && ++steps < kMostSteps) {
      last = next;
      // Each step turns the same angle as the probe sees it,
      vec3 seen = mix(start.xyz, direction, last.along);
      float stride = min(stepScale * dot(seen, seen), 0.34);
      // but stops just past the depth of a surface in view, so as not to leap its corner.
      if (!isBehind(last)) {
        lastSeen = last;
        float toSurface = (1.0 - last.along) * (1.0 - 0.96 * last.stored / last.ray);
        stride = clamp(toSurface, 0.1 * stride, stride);
      }
      next = sampleRay(tile, start, end, min(last.along + stride, 1.0));
      // A hidden ray can also meet a surface that lay ahead of it when it was last seen.
      crossed = isBehind(next) && (!isBehind(last) || next.stored < lastSeen.ray);
    }
    if (!crossed) break;

    bool emerging = isBehind(last);
    Sample before = last;
    Sample after = next;
    for (int i = 0; i < kBisections; ++i) {
      Sample middle = sampleRay(tile, start, end, 0.5 * (before.along + after.along));
      if (isBehind(middle) && (!emerging || middle.stored < lastSeen.ray)) {
        after = middle;
      } else {
        before = middle;
      }
    }
    // If the hit itself is out of the probe's sight, the nearest part of that surface stands in.
    bool unseenHit = isBehind(before);
    if (unseenHit || !isHidden(after)) return Lookup(mix(start.xyz, direction, after.along), true);
    lastSeen = before;
    last = after;
    last.stored = max(last.stored, lastSeen.ray);
  }
  return Lookup(direction, false);
}
