// Blurs the occlusion along one axis, among pixels of the same surface. The weights 1 2 3 2 1 give
// each column of the 3x3 sampling pattern an equal say, so the pattern cancels.

uniform sampler2D uOcclusion;
uniform vec2 uAxis;

out vec2 outOcclusion;

vec2 tap(int offset) {
  ivec2 pixel = ivec2(gl_FragCoord.xy) + offset * ivec2(uAxis);
  return texelFetch(uOcclusion, clamp(pixel, ivec2(0), textureSize(uOcclusion, 0) - 1), 0).rg;
}

void main() {
  vec2 center = tap(0);
  outOcclusion = center;
  if (center.g == 0.0) return;  // The sky.

  vec2 a = tap(-2), b = tap(-1), c = tap(1), d = tap(2);
  // Depth is compared with the surface's own slope, taken from the smoother side.
  float slope = abs(c.g - center.g) < abs(center.g - b.g) ? c.g - center.g : center.g - b.g;
  vec4 mismatch = abs(vec4(a.g, b.g, c.g, d.g) - center.g - slope * vec4(-2.0, -1.0, 1.0, 2.0));
  vec4 weights = vec4(1.0, 2.0, 2.0, 1.0) * max(1.0 - mismatch * (40.0 / center.g), 0.0);
  outOcclusion.r = (3.0 * center.r + dot(weights, vec4(a.r, b.r, c.r, d.r))) /
                   (3.0 + dot(weights, vec4(1.0)));
}
