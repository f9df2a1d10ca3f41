// What the CPU and the shaders must agree on. This file is both GLSL and C++.

const int kLightCapacity = 256;
const int kMaxShadows = 4;
const int kMaxProbes = 16;
const int kMaxDistantLights = 48;
const int kPrefilteredLevels = 6;
const float kAlphaCutoff = 0.5;  // A colour map has a hole where its alpha is less.

// An instance is one mesh placed in the world. These are its entries in the instance table.
const int kInstanceMatrix = 0;    // Three rows of worldFromObject.
const int kInstanceColor = 3;     // The colour, and the index of its batch.
const int kInstanceEmissive = 4;  // The emitted radiance, and the reflectivity.
const int kInstanceFinish = 5;    // Metallic, roughness and edge tint.
const int kInstanceGlass = 6;     // Index of refraction, transmission and dispersion.
const int kInstanceShape = 7;     // The uv scale, the radius of a round sphere, and a box's hidden faces.
const int kInstanceEntries = 8;

// The layers of a probe in the parallax atlas.
const int kForegroundLayer = 0;
const int kBackgroundLayer = 1;
const int kBackFaceLayer = 2;  // The depth of the foreground's back faces.
