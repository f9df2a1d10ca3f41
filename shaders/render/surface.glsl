// A point to be shaded, whether a triangle or a ray found it.
#include "lib/bsdf.glsl"

struct Surface {
  vec3 position;
  vec3 normal;
  vec3 toEye;
  Material material;
  float occlusion;  // The share of the sky's light that reaches it.
};

// Paint, plastic and stone all have about this index of refraction.
const float kCommonIor = 1.5;

// From an instance's entries, and before any map.
Material plainMaterial(int model, vec3 color, vec4 emissive, vec3 finish, vec3 glass) {
  return Material(model, color, emissive.rgb, finish.x, finish.y, finish.z, glass.x, glass.y, glass.z, emissive.a
#ifdef LAYERED
                  , Layers(vec3(1.0), 1.0, vec3(0.0), 1.0, vec3(0.0), 0.0, 0.0, 0.0, vec3(0.0), 0.0, vec3(0.0), 0.0, 1.0, 0.0)
#endif
  );
}

// For a surface that is seen from behind.
void turnOver(inout Surface s) {
  s.normal = -s.normal;
#ifdef LAYERED
  s.material.layers.coatNormal = -s.material.layers.coatNormal;
#endif
}
