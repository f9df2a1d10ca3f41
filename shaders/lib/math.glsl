// Small helpers that belong to no technique.

const float kPi = 3.14159265;
const float kMaxHalf = 65000.0;  // A half float holds 65504; past that it is infinite.
const float kFar = 1e20;

float saturate(float x) { return clamp(x, 0.0, 1.0); }
float square(float x) { return x * x; }
float maxOf(vec3 v) { return max(v.x, max(v.y, v.z)); }
float meanOf(vec3 v) { return (v.x + v.y + v.z) / 3.0; }
float minOf(vec3 v) { return min(v.x, min(v.y, v.z)); }

// Three perpendicular axes, the last being n. Duff et al., "Building an Orthonormal Basis", 2017.
mat3 basisAround(vec3 n) {
  float side = n.z >= 0.0 ? 1.0 : -1.0;
  float a = -1.0 / (side + n.z);
  float b = n.x * n.y * a;
  return mat3(vec3(1.0 + side * n.x * n.x * a, side * b, -side * n.x),
              vec3(b, side + n.y * n.y * a, -n.y), n);
}

// How far along a ray it enters and leaves a box. It misses if the first is the larger.
vec2 boxStretch(vec3 low, vec3 high, vec3 origin, vec3 direction) {
  vec3 perMetre = 1.0 / (direction + 1e-20);
  vec3 a = (low - origin) * perMetre;
  vec3 b = (high - origin) * perMetre;
  return vec2(max(maxOf(min(a, b)), 0.0), minOf(max(a, b)));
}

// How far along a unit ray it enters the sphere (centre, radius), or kFar.
float sphereDistance(vec4 sphere, vec3 origin, vec3 direction) {
  vec3 toCenter = sphere.xyz - origin;
  float closest = dot(toCenter, direction);
  vec3 miss = toCenter - closest * direction;
  float inside = sphere.w * sphere.w - dot(miss, miss);
  return inside > 0.0 && closest > 0.0 ? closest - sqrt(inside) : kFar;
}
