// How src/render/rays/trace_tables.cpp lays the scene out. This file is both GLSL and C++.

// An instance's entries in the table of placements.
const int kPlacementMatrix = 0;    // Three rows of objectFromWorld.
const int kPlacementGeometry = 3;  // Its kind, its root node or first face, its traits, and where its details start.
const int kPlacementGrid = 4;      // Where its nodes' coordinates are 0, and their steps in one unit of the mesh.
const int kPlacementEmission = 5;  // The weight with which emitters are chosen, for each square metre.
const int kPlacementEntries = 6;

// The built-in shapes need no hierarchy: a formula gives where a ray meets them.
const int kMeshKind = 0, kSphereKind = 1, kBoxKind = 2, kPlaneKind = 3;

// Traits. The lowest two bits hold the shading model.
const int kHasBackFaces = 4, kScatters = 8, kIsSharp = 16, kCastsShadow = 32, kLetsLightThrough = 64;
const int kIsSheet = 128, kMoves = 256, kIsSeeThrough = 512, kIsPane = 1024;

// A vertex's entries: (normal, opacity), (colour), both sets of uvs, and the tangent.
const int kVertexEntries = 4;

// A leaf's link is negative. Its complement holds its first item above this many bits, and their count in them.
const int kLeafCountBits = 4;

// The sky is sampled as a panorama of this many cells.
const int kSkyColumns = 1024, kSkyRows = 512;
