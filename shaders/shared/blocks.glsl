// What the CPU and the shaders must agree on. This file is both GLSL and C++.
#ifdef __cplusplus
#define BLOCK(Name) struct Name
#define CONSTANT inline constexpr
#define ALIGNED alignas(16)  // As std140 places a vec3.
#else
#define BLOCK(Name) layout(std140) uniform Name
#define CONSTANT const
#define ALIGNED
#endif

CONSTANT int kLightCapacity = 256;
CONSTANT int kMaxShadows = 4;
CONSTANT int kMaxProbes = 16;
CONSTANT int kMaxSkyLights = 48;
CONSTANT int kPrefilteredLevels = 6;

// An item is one mesh placed in the world. Its entries in the item table are:
CONSTANT int kItemMatrix = 0;    // Three rows of worldFromObject.
CONSTANT int kItemColor = 3;     // Colour; the index of its batch.
CONSTANT int kItemEmission = 4;  // Emissive; reflectivity.
CONSTANT int kItemFinish = 5;    // Metallic (or ior), roughness (or dispersion); uv scale.
CONSTANT int kItemFaces = 6;     // For a box, a bit for each face that cannot be seen.
CONSTANT int kItemEntries = 7;

// The layers of a probe. Without the parallax search there is only the first, with everything in it.
CONSTANT int kPropsLayer = 0;
CONSTANT int kBackdropLayer = 1;
CONSTANT int kPropBacksLayer = 2;  // Depth alone.

BLOCK(FrameBlock) {
  vec2 skyTurn;             // Cosine and sine of the sky's rotation.
  float skyScale;           // Radiance is a sky texel times this.
  float skyTexelsPerRadian;
  float exposure;
  float shadowNear;
  float shadowLift;         // How far a point is lifted, per metre from the light.
  float shadowSpread;       // The same for the filter's taps.
  int lightCount;
  int probeCount;
  vec2 atlasTexel;
  int bounces;
  float padding0, padding1, padding2;  // A block's size is a multiple of 16 bytes.
};

struct PointLight {
  ALIGNED vec3 position;
  ALIGNED vec3 intensity;
};

// Linking lists every member of every element of these arrays, so a shader declares no more of them
// than it can read.
#if defined(__cplusplus) || defined(UNSHADOWED_LIGHTS)
CONSTANT int kDeclaredLights = kLightCapacity;
#else
CONSTANT int kDeclaredLights = kMaxShadows;
#endif
#if defined(__cplusplus) || defined(SEVERAL_PROBES)
CONSTANT int kDeclaredProbes = kMaxProbes;
#else
CONSTANT int kDeclaredProbes = 1;
#endif

// The lights with shadow maps come first.
BLOCK(LightBlock) { PointLight lights[kDeclaredLights]; };

struct Probe {
  vec4 center;   // w: the near plane's distance.
  vec4 tile;     // In the atlas, its faces' corner and size. w: 1 / the steps of a search.
  vec4 sphere;   // Its reflector's centre and radius, if that is a sphere; else radius 0.
  vec4 tint;     // w: the index of refraction, or 0 for a mirror.
  vec4 roomMin;
  vec4 roomMax;
  vec4 layerMin[2];  // From the centre, the box around each layer. w: the distance to its nearest point.
  vec4 layerMax[2];
};

BLOCK(ProbeBlock) { Probe probes[kDeclaredProbes]; };
