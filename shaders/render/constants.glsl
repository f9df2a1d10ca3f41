// What the CPU and the shaders must agree on. This file is both GLSL and C++.

const int kLightCapacity = 256;
const int kMaxShadows = 4;
const int kMaxProbes = 16;
const int kMaxFlatMirrors = 4;
const int kMaxDistantLights = 48;
const int kPrefilteredLevels = 6;
const int kMaxDirectionalShadows = 2;  // And the sun has one more.
const int kCascades = 3;  // The most maps that one directional light has.

// Below these roughnesses a surface shows the scene, and not just its light.
const int kGlossyPaintPercent = 38, kGlossyMetalPercent = 60;

// An instance is one mesh placed in the world. These are its entries in the instance table.
const int kInstanceMatrix = 0;    // Three rows of worldFromObject.
const int kInstanceColor = 3;
const int kInstanceEmissive = 4;  // The emitted radiance, and the reflectivity.
const int kInstanceFinish = 5;    // Metallic, roughness and edge tint.
const int kInstanceGlass = 6;     // Index of refraction, transmission, dispersion and scale.
const int kInstanceShape = 7;     // The uv scale, the radius of a round sphere, and a box's hidden faces.
const int kInstanceEntries = 8;

// What the instances of a batch share of their material. These are the entries of its details.
const int kDetailAlpha = 0;        // Opacity, the cutoff below which is a hole, normal scale and occlusion strength.
const int kDetailSpecular = 1;     // Colour and strength.
const int kDetailVolume = 2;       // Absorption and thickness.
const int kDetailSheen = 3;        // Colour and roughness.
const int kDetailCoat = 4;         // Strength, roughness and normal scale.
const int kDetailAnisotropy = 5;   // The grain's cosine and sine, and the strength.
const int kDetailIridescence = 6;  // Strength, index, and least and most thickness.
const int kDetailMaps = 7;         // Two for each map: see render/map_layout.glsl.
const int kDetailEntries = 43;

// Bits that say how a map is sampled. Those for v are one place higher than those for u.
const int kMapClamps = 1, kMapMirrors = 4, kMapIsPixelated = 16, kMapUsesSecondUvs = 32;

// The layers of a probe in the parallax atlas.
const int kForegroundLayer = 0;
const int kBackgroundLayer = 1;
const int kBackFaceLayer = 2;  // The depth of the foreground's back faces.
