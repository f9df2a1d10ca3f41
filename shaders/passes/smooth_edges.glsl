// Antialiasing from the picture alone, for edges that multisampling cannot see: those inside a
// reflection, and those of a G-buffer. A pixel on a step walks along it to both ends, which tells
// the true edge's slope and so how much of the neighbour across it to blend in.
// Reference: Lottes, "FXAA", 2009.

uniform sampler2D uPicture;
in vec2 vUv;
out vec4 outColor;

float brightness(vec3 color) { return min(dot(color, vec3(0.3, 0.5, 0.2)), 1.5); }

float brightnessOf(ivec2 pixel) {
  return brightness(texelFetch(uPicture, clamp(pixel, ivec2(0), textureSize(uPicture, 0) - 1), 0).rgb);
}

float brightnessAt(vec2 uv) { return brightness(textureLod(uPicture, uv, 0.0).rgb); }

void main() {
  vec2 texel = 1.0 / vec2(textureSize(uPicture, 0));
  ivec2 pixel = ivec2(vUv / texel);
  float center = brightnessOf(pixel);
  vec2 low = vec2(brightnessOf(pixel - ivec2(1, 0)), brightnessOf(pixel - ivec2(0, 1))) - center;
  vec2 high = vec2(brightnessOf(pixel + ivec2(1, 0)), brightnessOf(pixel + ivec2(0, 1))) - center;

  // The step is on the side where the picture changes most.
  bvec2 onHighSide = greaterThan(abs(high), abs(low));
  vec2 change = mix(low, high, onHighSide);
  vec2 side = mix(-texel, texel, onHighSide);
  bool isLevel = abs(change.y) > abs(change.x);
  float contrast = isLevel ? change.y : change.x;
  if (abs(contrast) < 0.05) discard;  // The plain copy is already there.
  vec2 across = isLevel ? vec2(0.0, side.y) : vec2(side.x, 0.0);
  vec2 along = isLevel ? vec2(texel.x, 0.0) : vec2(0.0, texel.y);

  // On the border between the two rows, one bilinear read gives their mean. It drifts toward the
  // other row's brightness (drift > 0) or this one's where the step ends.
  vec2 border = vUv + 0.5 * across;
  float mean = center + 0.5 * contrast;
  vec2 reach = vec2(0.0);
  vec2 drift = vec2(0.0);
  for (float stride = 1.0; stride < 3.0 && min(abs(drift.x), abs(drift.y)) < 0.25; stride += 0.4) {
    if (abs(drift.x) < 0.25) {
      reach.x += floor(stride);
      drift.x = (brightnessAt(border - reach.x * along) - mean) / contrast;
    }
    if (abs(drift.y) < 0.25) {
      reach.y += floor(stride);
      drift.y = (brightnessAt(border + reach.y * along) - mean) / contrast;
    }
  }
  // The true edge cuts into this row only toward an end where the other row's colour takes over.
  float nearerDrift = reach.x < reach.y ? drift.x : reach.x > reach.y ? drift.y : max(drift.x, drift.y);
  float cover = 0.5 - (min(reach.x, reach.y) - 0.75) / (reach.x + reach.y - 1.0);
  if (nearerDrift < 0.25) discard;
  outColor = vec4(textureLod(uPicture, vUv + cover * across, 0.0).rgb, 1.0);
}
