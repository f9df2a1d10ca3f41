// The generated sky: clear air, stars, the sun, a layer of clouds and rings of mountains around a
// still lake. It is a function of direction, so it can be drawn at any resolution.
#include "sky/air.glsl"
#include "lib/cube_pass.glsl"
#include "lib/directions.glsl"
#include "lib/loops.glsl"
#include "lib/noise.glsl"

uniform sampler2D uClearSky;
uniform float uClouds;
uniform float uTexelAngle;  // Details are widened to this, and dimmed to keep their energy.
uniform bool uPanorama;
out vec4 outColor;

vec3 clearSky(vec3 d) {
  float bearing = acos(clamp(dot(normalize(d.xz + 1e-9), normalize(uToSun.xz)), -1.0, 1.0));
  return textureLod(uClearSky, vec2(bearing / kPi, sqrt(max(d.y, 0.0))), 0.0).rgb;
}

// A bell of unit volume: a spot of light that the texels around it add up to the same whatever
// its place among them.
float spot(float angle, float width) { return exp(-square(angle / width)) / (kPi * width * width); }

vec3 stars(vec3 d) {
  const float kCells = 70.0;
  CubePoint point = cubePoint(d);
  ivec2 cell = ivec2(point.uv * kCells) + int(2.0 * point.axis + point.negative) * 101;
  vec2 place = 0.25 + 0.5 * vec2(randomAt(cell), randomAt(cell + 1009));
  float angle = distance(fract(point.uv * kCells), place) * 2.0 / kCells * point.depth;
  float brightness = 1e-7 + 1.2e-5 * pow(randomAt(cell + 2003), 24.0);
  vec3 tint = mix(vec3(1.0, 0.8, 0.6), vec3(0.7, 0.85, 1.0), randomAt(cell + 3001));
  float night = 1.0 - smoothstep(-0.18, -0.04, uToSun.y);
  return tint * brightness * spot(angle, 0.6 * uTexelAngle) * night * smoothstep(0.0, 0.25, d.y);
}

// Colour, and how much of the sky they hide.
vec4 clouds(vec3 d, vec3 skylight) {
  // Seen from below, a layer that curves with the earth.
  float reach = 1.0 / (d.y + 0.12);
  vec2 p = 1.3 * d.xz * reach + vec2(3.0, 11.0);
  float blur = 1.3 * uTexelAngle * reach * reach;
  float edge = mix(0.85, 0.25, uClouds);
  float thickness = fractalNoise(p, 8, blur) - edge;
  if (thickness <= 0.0) return vec4(0.0);

  // Thinner cloud toward the sun lets more of its light in.
  float sunward = fractalNoise(p + 0.12 * normalize(uToSun.xz), 4, blur) - edge;
  float lit = exp(-9.0 * max(0.35 * thickness + sunward, 0.0));
  float glow = 0.1 + 0.6 * forwardPhase(dot(d, uToSun), 0.6);
  vec3 color = sunlight(3.0, uToSun.y) * (glow * lit + 0.035) + skylight * (1.1 - 1.2 * thickness);
  return vec4(color, smoothstep(0.0, 0.16, thickness) * smoothstep(0.0, 0.16, d.y));
}

vec4 mountains(vec3 d, vec3 skylight, vec3 haze) {
  vec4 sum = vec4(0.0);
  vec2 bearing = normalize(d.xz + 1e-9);
  // From the farthest ring to the nearest.
  for (float ring = 0.0; ring < float(notUnrolled(3)) && d.y < 0.2; ++ring) {
    vec2 p = bearing * (3.4 - 0.5 * ring) + 17.0 * ring;
    float blur = 4.0 * uTexelAngle;
    float ridge = 1.0 - abs(2.0 * fractalNoise(p, 8, blur) - 1.0);
    float top = (0.135 - 0.043 * ring) * ridge * ridge * (0.3 + 0.8 * noise(0.45 * p + 5.0));
    float cover = saturate((top - d.y) / uTexelAngle + 0.5);
    if (cover <= 0.0) continue;

    // Gullies run down from the ridge, and one side of each faces the sun.
    vec2 slope = 7.0 * p + vec2(31.0, 23.0) * d.y;
    float facing = fractalNoise(slope, 4, 9.0 * blur) - fractalNoise(slope + 0.25 * uToSun.xz, 4, 9.0 * blur);
    float lit = saturate(0.3 - 0.35 * dot(bearing, uToSun.xz) + 0.3 * uToSun.y + 2.5 * facing);
    float snow = ring == 0.0 ? smoothstep(0.07, 0.085, d.y + 0.12 * facing) : 0.0;
    vec3 albedo = mix(vec3(0.07, 0.085, 0.075), vec3(0.8), snow);
    vec3 rock = albedo * (skylight + sunlight(1.0, uToSun.y) * lit / kPi);
    // Distance, and mist in the valleys, fade them into the air.
    float fade = (0.5 - 0.18 * ring) * (1.25 - 0.45 * d.y / max(top, 1e-3));
    sum = mix(sum, vec4(mix(rock, haze, fade), 1.0), cover);
  }
  return sum;
}

void main() {
  vec3 direction = uPanorama ? panoramaDirection(vUv) : texelDirection();
  vec3 d = vec3(direction.x, abs(direction.y), direction.z);  // The lake mirrors what is above.
  vec3 skylight = clearSky(normalize(vec3(uToSun.z, 0.6, -uToSun.x)));

  vec3 radiance = clearSky(d) + stars(d);
  vec4 cloud = clouds(d, skylight);
  radiance = mix(radiance, cloud.rgb, cloud.a);
  if (direction.y > 0.0) {
    float sun = spot(distance(d, uToSun), max(0.006, uTexelAngle));
    radiance += sunlight(0.3, uToSun.y) * sun * (1.0 - 0.9 * cloud.a * uClouds);
  }
  vec4 land = mountains(d, skylight, mix(skylight, clearSky(vec3(d.x, 0.1, d.z)), 0.45));
  radiance = land.rgb + (1.0 - land.a) * radiance;

  if (direction.y < 0.0) {
    vec3 depths = vec3(0.035, 0.06, 0.065) * (skylight + sunlight(0.0, uToSun.y) * max(uToSun.y, 0.0) / kPi);
    radiance = mix(depths, radiance, 0.16 + 0.66 * square(square(1.0 - d.y)));
  }
  outColor = vec4(min(radiance, kMaxHalf), 1.0);
}
