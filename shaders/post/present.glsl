// Copies the finished picture to its destination. Where asked, it smooths the edges that multisampling
// misses: those inside a reflection, or all in a picture without it. It finds which way an edge runs and
// blurs along it, never across, so an edge that is smooth already stays as it is.
// Reference: Lottes, "FXAA", 2009.

uniform sampler2D uPicture;
uniform bool uStretches;
uniform bool uSmooths;
in vec2 vUv;
out vec4 outColor;

const float kLongestStep = 4.0;  // In pixels. Four reads spread evenly along it then miss none.

vec3 colorAt(vec2 uv) { return textureLod(uPicture, uv, 0.0).rgb; }
float brightness(vec3 color) { return min(dot(color, vec3(0.3, 0.5, 0.2)), 1.5); }

vec3 blurAlong(vec2 along, float contrast) {
  vec3 inner = 0.5 * (colorAt(vUv + 0.125 * along) + colorAt(vUv - 0.125 * along));
  vec3 outer = 0.5 * (colorAt(vUv + 0.375 * along) + colorAt(vUv - 0.375 * along));
  // The outer reads count unless the edge has ended before them.
  bool runsOn = abs(brightness(outer) - brightness(inner)) < 0.35 * contrast;
  return runsOn ? 0.5 * (inner + outer) : inner;
}

vec3 smoothed(vec3 plain) {
  // At a pixel's corner, one bilinear read is the mean of four pixels.
  vec2 texel = 1.0 / vec2(textureSize(uPicture, 0));
  vec4 box = vUv.xyxy + vec4(-0.5, -0.5, 0.5, 0.5) * texel.xyxy;
  vec4 corners = vec4(brightness(colorAt(box.xy)), brightness(colorAt(box.zy)),
                      brightness(colorAt(box.xw)), brightness(colorAt(box.zw)));
  vec2 along = vec2(dot(corners, vec4(1.0, 1.0, -1.0, -1.0)), dot(corners, vec4(-1.0, 1.0, -1.0, 1.0)));
  float contrast = max(abs(along.x), abs(along.y));
  // One step of the staircase: as far along the edge as takes it one pixel sideways.
  along *= texel / max(min(abs(along.x), abs(along.y)), contrast / kLongestStep);

  return contrast < 0.06 ? plain : blurAlong(along, contrast);
}

void main() {
  ivec2 pixel = ivec2(vUv * vec2(textureSize(uPicture, 0)));
  vec3 color = uStretches ? colorAt(vUv) : texelFetch(uPicture, pixel, 0).rgb;
  if (uSmooths) color = smoothed(color);
  outColor = vec4(color, 1.0);
}
