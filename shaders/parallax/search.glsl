// Finds where a ray really meets the geometry in a probe, by walking along it and comparing its
// depth with the depth that the probe stored in the same direction.
// References: Szirmay-Kalos et al., "Approximate Ray-Tracing on the GPU with Distance Impostors",
// 2005; GPU Gems 3, chapter 17.
//
// Depths are compared as inverse depths, near / depth, for which the sky is simply 0.
#include "lib/loops.glsl"
#include "parallax/atlas.glsl"

// When this is off, whatever lies behind a stored surface counts as solid.
uniform bool uPassesBehind;

const int kBisections = 3;
const int kMostSteps = 128;

// A ray, from the probe's centre, and the layer that it is searched in.
struct Search {
  vec3 origin;
  vec3 direction;
  vec3 tile;
  float stepShare;
  float near;
  int layer;
};

struct Sample {
  float t;      // How far along the ray.
  float ray;    // The ray's inverse depth there.
  float front;  // In that direction, the layer is solid between these two.
  float back;
};

Sample sampleRay(Search search, float t) {
  CubePoint point = cubePoint(search.origin + t * search.direction);
  vec2 position = atlasPosition(search.tile, point);
  float ray = search.near / point.depth;
  float front = storedInverseDepth(position, search.layer);
  // The foreground's back faces are captured too. The background's thickness is a guess.
  float back = 0.88 * front;
  if (search.layer == kForegroundLayer && ray < front) {
    back = clamp(storedInverseDepth(position, kBackFaceLayer), 0.5 * front, 0.985 * front);
  }
  if (!uPassesBehind) back = 0.0;
  return Sample(t, ray, front, back);
}

// Whether the interval of ray between two samples overlaps the solid at the second. A ray that was
// hidden behind something may have met a farther surface anywhere since it was last `seen`.
bool meets(Sample from, Sample to, float seen) {
  float nearest = to.front < seen ? seen : max(from.ray, to.ray);
  return to.ray < to.front && nearest > to.back;
}

// The interval of the ray that can meet the layer: within its box, and past its nearest point.
vec2 searchedInterval(Search search, int probe, int layer) {
  vec4 low = layerMins[2 * probe + layer];
  vec2 interval = boxStretch(low.xyz, layerMaxes[2 * probe + layer].xyz, search.origin, search.direction);
  float closest = -dot(search.origin, search.direction);
  float clearance = low.w * low.w - dot(search.origin, search.origin);
  float clear = clearance > 0.0 ? closest + sqrt(closest * closest + clearance) : 0.0;
  return vec2(max(interval.x, clear), interval.y);
}

// How far along the ray it first meets the layer, or kFar.
float searchLayer(Search search, vec2 interval) {
  if (interval.x >= interval.y) return kFar;
  // Steps turn equal angles as the probe sees them: a few texels, if the budget allows.
  vec3 first = search.origin + interval.x * search.direction;
  float sweep = distance(normalize(first), normalize(search.origin + interval.y * search.direction));
  float angle = max(sweep * search.stepShare, 5.0 / search.tile.z);
  float missDistance2 = dot(search.origin, search.origin) - square(dot(search.origin, search.direction));
  float pace = angle * inversesqrt(missDistance2 + 1e-9);

  Sample last = Sample(interval.x, search.near / maxOf(abs(first)), 0.0, 0.0);
  Sample found = last;  // While bisecting, the far end.
  float seen = last.ray;
  int bisections = 0;  // Still to do; none while walking.
  // Walking and bisecting share one loop, so that neighbouring pixels never wait for each other.
  for (int i = 0; i < notUnrolled(kMostSteps); ++i) {
    vec3 point = search.origin + last.t * search.direction;
    float distance2 = dot(point, point);
    // A step stops just past the depth of a surface in view, so as not to leap its corner.
    float toSurface = last.ray > last.front ? last.ray / (last.front + 1e-9) - 0.96 : 3.0;
    float stride = min(pace * distance2, min(toSurface, 3.0) * sqrt(distance2));
    Sample next = sampleRay(search, bisections > 0 ? 0.5 * (last.t + found.t)
                                                   : min(last.t + stride, interval.y));
    if (meets(last, next, seen)) {
      found = next;
      if (bisections == 0) bisections = kBisections + 1;
    } else {
      last = next;
      if (last.ray >= last.front) seen = last.ray;
    }
    // The ray may turn out only to have passed behind an edge. Then it walks on.
    if (bisections == 1 && meets(last, found, seen)) {
      bool overSurface = last.front > 0.9 * found.front && last.ray >= last.front;
      return overSurface ? 0.5 * (last.t + found.t) : found.t;
    }
    bisections = max(bisections - 1, 0);
    if (last.t >= interval.y) break;
  }
  return kFar;
}

// What a ray meets in a probe.
struct ProbeHit {
  vec4 texel;      // All zero if it meets nothing.
  vec3 direction;  // Where that was read, from the probe's centre.
  float t;         // How far along the ray it lies, or kFar.
};

// Puts what the search has met in `hit`, unless that holds something nearer.
void noteHit(inout ProbeHit hit, Search search, float t) {
  vec3 toHit = search.origin + t * search.direction;
  // A picture on a wall is too close a call for the search, so the stored depths decide.
  bool shows = t < hit.t;
  if (!shows) {
    vec2 position = atlasPosition(search.tile, cubePoint(toHit));
    shows = storedInverseDepth(position, kForegroundLayer) >= storedInverseDepth(position, kBackgroundLayer);
  }
  // A side that the probe cannot see borrows the colour of its outline, where texels are partly clear.
  vec4 texel = storedColor(search.tile, toHit, search.layer);
  if (shows) hit = ProbeHit(isMirror(texel) ? texel : texel / max(texel.a, 1e-3), toHit, t);
}

ProbeHit searchProbe(int probe, vec3 origin, vec3 direction) {
  vec4 center = probeCenters[probe];
  vec4 tile = probeTiles[probe];
  Search search = Search(origin - center.xyz, direction, tile.xyz, tile.w, center.w, kBackgroundLayer);
  vec2 inForeground = searchedInterval(search, probe, kForegroundLayer);
  vec2 interval = searchedInterval(search, probe, kBackgroundLayer);
  // The background comes first, so that the foreground needs searching only a little past it. A ray
  // that cannot meet it starts on the foreground at once, so most rays go round this loop just once.
  if (interval.x >= interval.y) {
    search.layer = kForegroundLayer;
    interval = inForeground;
  }
  ProbeHit hit = ProbeHit(vec4(0.0), direction, kFar);
  do {
    float t = searchLayer(search, interval);
    if (t < kFar) noteHit(hit, search, t);
    interval = vec2(inForeground.x, min(inForeground.y, 1.1 * hit.t + 0.2 * search.near));
  } while (--search.layer >= kForegroundLayer && interval.x < interval.y);
  return hit;
}
