// Finds where a ray really meets the geometry in a probe, by walking along it and comparing its
// depth with the depth that the probe stored in the same direction.
// References: Szirmay-Kalos et al., "Approximate Ray-Tracing on the GPU with Distance Impostors",
// 2005; GPU Gems 3, chapter 17.
//
// Depths are compared as nearness, near / depth, for which the sky is simply 0.
#include "lib/loops.glsl"
#include "lib/probe.glsl"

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
  float reach;  // How far along the ray.
  float ray;    // The ray's nearness there.
  float front;  // In that direction, the layer is solid between these two.
  float back;
};

Sample sampleRay(Search search, float reach) {
  CubePoint point = cubePoint(search.origin + reach * search.direction);
  vec2 position = atlasPosition(search.tile, point);
  float ray = search.near / point.depth;
  float front = probeNearness(position, search.layer);
#ifdef ACCEPT_HIDDEN
  float back = 0.0;
#else
  // The backs of props are captured too. The backdrop's thickness is a guess.
  float back = 0.88 * front;
  if (search.layer == kPropsLayer && ray < front) {
    back = clamp(probeNearness(position, kPropBacksLayer), 0.5 * front, 0.985 * front);
  }
#endif
  return Sample(reach, ray, front, back);
}

// Whether the stretch of ray between two samples overlaps the solid at the second. A ray that was
// hidden behind something may have met a farther surface anywhere since it was last `seen`.
bool meets(Sample from, Sample to, float seen) {
  float nearest = to.front < seen ? seen : max(from.ray, to.ray);
  return to.ray < to.front && nearest > to.back;
}

// The stretch of the ray that can meet the layer: within its box, and past its nearest point.
vec2 searchedStretch(Search search, vec4 low, vec3 high) {
  vec2 stretch = boxStretch(low.xyz, high, search.origin, search.direction);
  float closest = -dot(search.origin, search.direction);
  float clearance = low.w * low.w - dot(search.origin, search.origin);
  float clear = clearance > 0.0 ? closest + sqrt(closest * closest + clearance) : 0.0;
  return vec2(max(stretch.x, clear), stretch.y);
}

// How far along the ray it first meets the layer, or kFar.
float searchLayer(Search search, vec2 stretch) {
  if (stretch.x >= stretch.y) return kFar;
  // Steps turn equal angles as the probe sees them: a few texels, if the budget allows.
  vec3 first = search.origin + stretch.x * search.direction;
  float sweep = distance(normalize(first), normalize(search.origin + stretch.y * search.direction));
  float angle = max(sweep * search.stepShare, 5.0 / search.tile.z);
  float pace = angle * inversesqrt(dot(search.origin, search.origin) - square(dot(search.origin, search.direction)) + 1e-9);

  Sample last = Sample(stretch.x, search.near / maxOf(abs(first)), 0.0, 0.0);
  Sample found = last;  // While bisecting, the far end.
  float seen = last.ray;
  int bisections = 0;  // Still to do; none while walking.
  // Walking and bisecting share one loop, so that neighbouring pixels never wait for each other.
  for (int i = 0; i < notUnrolled(kMostSteps); ++i) {
    vec3 point = search.origin + last.reach * search.direction;
    float distance2 = dot(point, point);
    // A step stops just past the depth of a surface in view, so as not to leap its corner.
    float toSurface = last.ray > last.front ? last.ray / (last.front + 1e-9) - 0.96 : 3.0;
    float stride = min(pace * distance2, min(toSurface, 3.0) * sqrt(distance2));
    Sample next = sampleRay(search, bisections > 0 ? 0.5 * (last.reach + found.reach)
                                                   : min(last.reach + stride, stretch.y));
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
      return overSurface ? 0.5 * (last.reach + found.reach) : found.reach;
    }
    bisections = max(bisections - 1, 0);
    if (last.reach >= stretch.y) break;
  }
  return kFar;
}

// Puts what the search has met in `sight`, unless that holds something nearer.
void noteHit(inout Sight sight, Search search, float reach) {
  vec3 toHit = search.origin + reach * search.direction;
  // A picture on a wall is too close a call for the search, so the stored depths decide.
  bool shows = reach < sight.reach;
  if (!shows) {
    vec2 position = atlasPosition(search.tile, cubePoint(toHit));
    shows = probeNearness(position, kPropsLayer) >= probeNearness(position, kBackdropLayer);
  }
  // A side that the probe cannot see borrows the colour of its outline, where texels are partly clear.
  vec4 texel = probeTexel(search.tile, toHit, search.layer);
  if (shows) sight = Sight(texel.a < 0.0 ? texel : texel / max(texel.a, 1e-3), toHit, reach);
}

Sight searchProbe(int probe, vec3 origin, vec3 direction) {
  vec4 center = probes[probe].center;
  vec4 tile = probes[probe].tile;
  Search search = Search(origin - center.xyz, direction, tile.xyz, tile.w, center.w, kBackdropLayer);
  vec2 inProps = searchedStretch(search, probes[probe].layerMin[kPropsLayer], probes[probe].layerMax[kPropsLayer].xyz);
  vec2 stretch = searchedStretch(search, probes[probe].layerMin[kBackdropLayer], probes[probe].layerMax[kBackdropLayer].xyz);
  // The backdrop comes first, so that props need searching only a little past it. A ray that cannot
  // meet it starts on the props at once, and most rays then go round this loop just once.
  if (stretch.x >= stretch.y) {
    search.layer = kPropsLayer;
    stretch = inProps;
  }
  Sight sight = Sight(vec4(0.0), direction, kFar);
  do {
    float reach = searchLayer(search, stretch);
    if (reach < kFar) noteHit(sight, search, reach);
    stretch = vec2(inProps.x, min(inProps.y, 1.1 * sight.reach + 0.2 * search.near));
  } while (--search.layer >= kPropsLayer && stretch.x < stretch.y);
  return sight;
}
