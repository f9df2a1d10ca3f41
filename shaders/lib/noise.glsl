// Repeatable randomness. Integer hashing gives the same values on every GPU.
#include "lib/loops.glsl"

uint hashCell(ivec2 cell) {
  uint bits = uint(cell.x) * 0x9E3779B1u ^ uint(cell.y) * 0x85EBCA77u;
  bits = (bits ^ (bits >> 15)) * 0x2C1B3C6Du;
  return (bits ^ (bits >> 13)) * 0x297A2D39u;
}

float randomAt(ivec2 cell) { return float(hashCell(cell) >> 8) / 16777216.0; }

// Smooth hills between 0 and 1, about one unit wide.
float noise(vec2 p) {
  ivec2 cell = ivec2(floor(p));
  vec2 t = fract(p);
  t = t * t * (3.0 - 2.0 * t);
  return mix(mix(randomAt(cell), randomAt(cell + ivec2(1, 0)), t.x),
             mix(randomAt(cell + ivec2(0, 1)), randomAt(cell + ivec2(1, 1)), t.x), t.y);
}

// Each octave is turned, twice as fine and about half as strong. Those finer than `blur` fade out.
float fractalNoise(vec2 p, int octaves, float blur) {
  float sum = 0.5;
  float strength = 0.5;
  for (int i = 0; i < notUnrolled(octaves) && blur < 1.0; ++i) {
    sum += strength * (noise(p) - 0.5) * min(2.0 - 2.0 * blur, 1.0);
    p = mat2(1.62, 1.22, -1.22, 1.62) * p + 7.3;
    strength *= 0.53;
    blur *= 2.0;
  }
  return sum;
}
