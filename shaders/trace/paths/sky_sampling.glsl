// Choosing a direction of the sky, more often where it is bright.
#include "trace/light_sampling.glsl"
#include "trace/paths/panorama_grid.glsl"

uniform sampler2D uSkyCells;  // The cells' radiance, row by row, and then one entry for each row.
uniform float uSkyDensity;    // 1 over the sky's whole brightness.

vec3 cellRadiance(ivec2 cell) { return tableEntry(uSkyCells, cell.y * kSkyColumns + cell.x).rgb; }

float skyDensity(vec3 direction) { return uSkyDensity * meanOf(cellRadiance(cellOf(direction))); }

// It gives the cell's mean, not the radiance along that very direction. A sun that is smaller than a cell
// then lights every sample alike.
LightSample sampleSky(vec2 random) {
  ivec2 cell;
  cell.y = chooseEntry(uSkyCells, kSkyColumns * kSkyRows, kSkyRows, random.y);
  cell.x = chooseEntry(uSkyCells, kSkyColumns * cell.y, kSkyColumns, random.x);
  vec3 radiance = cellRadiance(cell);
  float density = max(uSkyDensity * meanOf(radiance), 1e-12);
  return LightSample(directionInCell(cell, random), kFar, radiance / density, density);
}
