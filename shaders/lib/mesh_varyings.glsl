// What vertex/mesh.glsl hands on.
#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
#endif

VARYING vec3 vPosition;
VARYING vec3 vToEye;
flat VARYING vec3 vColor;
flat VARYING vec4 vEmission;
flat VARYING vec2 vFinish;

#ifdef FLAT_FACES
// All of a flat face gets the same light from the sky, so its vertices look that up.
flat VARYING vec3 vNormal;
flat VARYING vec3 vSkyDiffuse;
#else
VARYING vec3 vNormal;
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
flat VARYING vec4 vSphere;
#endif
