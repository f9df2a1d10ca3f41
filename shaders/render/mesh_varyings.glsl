// What mesh_vertex.glsl hands on. The material's values are the same over a whole triangle, yet none is
// declared `flat`: browsers on Metal and Direct3D would reorder each mesh's indices to honour that.
#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
#endif

VARYING vec3 vPosition;
VARYING vec3 vNormal;
VARYING vec3 vColor;
VARYING vec4 vEmissive;
VARYING vec3 vFinish;
#ifdef SCATTERS
// All of a flat face gets the same light from the sky, so its vertices look that up for its pixels.
uniform bool uHasFlatFaces;
VARYING vec3 vSkyDiffuse;
#endif
#ifdef TRANSMITS
VARYING vec3 vGlass;
#endif
#ifdef SHARP
VARYING vec4 vSphere;  // Its centre and radius. The radius of any other shape is 0.
#endif
#ifdef TEXTURED
VARYING vec2 vUv;
VARYING vec4 vTangent;
#endif

uniform vec3 uEye;
