// What vertex/mesh.glsl hands on. Some of it is the same over a whole triangle, yet none is
// declared `flat`: browsers on Metal and Direct3D would reorder each mesh's indices to honour that.
#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
#endif

VARYING vec3 vPosition;
VARYING vec3 vToEye;
VARYING vec3 vColor;
VARYING vec4 vEmission;
VARYING vec2 vFinish;
VARYING vec3 vNormal;

#ifdef FLAT_FACES
// All of a flat face gets the same light from the sky, so its vertices look that up.
VARYING vec3 vSkyDiffuse;
#endif
#ifdef TEXTURED
VARYING vec2 vUv;
#endif
#ifdef VERTEX_COLORS
VARYING vec3 vVertexColor;
#endif
#ifdef NORMAL_MAP
VARYING vec4 vTangent;
#endif
#ifdef EXACT_SPHERE
VARYING vec4 vSphere;
#endif
