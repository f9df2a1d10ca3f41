// What shows through thin or frosted glass: the picture of all that is solid, read where the bent ray
// leaves the glass, and the more blurred the rougher that is.
#include "render/lighting.glsl"

#ifdef TRANSMITS
uniform bool uDisperses;

// Beer's law. Where the way through is not known, the material's thickness stands for it.
vec3 survivingShare(Material m, float metres) {
#ifdef LAYERED
  return exp(-m.layers.absorption * (metres > 0.0 ? metres : m.layers.thickness));
#else
  return vec3(1.0);
#endif
}
#endif

#if defined(TRANSMITS) && defined(SCATTERS)
uniform sampler2D uBackdrop;
uniform bool uHasBackdrop;
uniform mat4 uClipFromWorld;

vec3 backdropAlong(Surface s, float ior) {
  vec3 exit = s.position + s.material.layers.thickness * refractRay(-s.toEye, s.normal, 1.0 / ior);
  vec4 clip = uClipFromWorld * vec4(exit, 1.0);
  vec2 uv = 0.5 + 0.5 * clip.xy / max(clip.w, 1e-6);
  // A facet that is tilted by alpha turns the ray by alpha (1 - 1 / ior). The picture is about a radian high.
  vec2 size = vec2(textureSize(uBackdrop, 0));
  float pixels = size.y * square(s.material.roughness) * abs(1.0 - 1.0 / ior);
  // Four reads hide the squares of a coarse mip level.
  float level = log2(max(pixels, 1.0));
  vec2 offset = 0.5 * pixels / size;
  vec3 sum = vec3(0.0);
  for (int i = 0; i < 4; ++i) sum += textureLod(uBackdrop, uv + offset * vec2(2 * (i & 1) - 1, (i & 2) - 1), level).rgb;
  return 0.25 * sum;
}

// To be added to a colour and its alpha. A probe has no backdrop, so there the glass blends instead.
vec4 seenThrough(Surface s) {
  Material m = s.material;
  Bsdf bsdf = litBsdf(s);
  vec3 share = (bsdf.underLayers * glassShare(m) - bsdf.glassAlbedo) * m.color * survivingShare(m, 0.0);
  if (!uHasBackdrop) return vec4(0.0, 0.0, 0.0, -meanOf(share));
  vec3 radiance = vec3(0.0);
  for (int channel = 0; channel < (uDisperses ? 3 : 1); ++channel) {
    vec3 colors = uDisperses ? channelColor(channel) : vec3(1.0);
    radiance += colors * backdropAlong(s, channelIor(m.ior, m.dispersion, channel));
  }
  return vec4(share * radiance, 0.0);
}
#endif
