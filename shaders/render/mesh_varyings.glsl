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
uniform bool uHasFlatFaces;  // It is a box or a plane.
#ifdef PLANAR
VARYING vec3 vInUnitBox;  // 0 for a model.
#endif
#ifdef SCATTERS
// All of a flat face gets the same light from the sky, so its vertices look that up for its pixels.
VARYING vec3 vSkyDiffuse;
#endif
#if defined(TRANSMITS) || defined(LAYERED)
VARYING vec4 vGlass;
#endif
#ifdef SHARP
VARYING vec4 vSphere;  // Its centre and radius. The radius of any other shape is 0.
#endif
#ifdef TEXTURED
VARYING vec4 vUvs;
VARYING vec4 vTangent;
#endif
#ifdef CUT_OUT
VARYING float vOpacity;
#endif

uniform vec3 uEye;
