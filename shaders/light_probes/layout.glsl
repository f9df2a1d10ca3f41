// How the light probes are stored. This file is both GLSL and C++.
//
// Each probe has one texel in each of these slots. A slot is a strip of the texture, in which x runs
// across, and z and then y run up.
const int kStillLightSlot = 0;  // Six: what a surface gets that faces +X, -X, +Y, -Y, +Z or -Z.
const int kMovedLightSlot = 6;  // The same six, once the objects that move have had their say.
const int kWallSlot = 12;
const int kWallsOfProbe = 3;
const int kPlaceSlot = 15;  // How far it has stepped out of a solid, and in w whether it sees all of its layer nearby.
const int kProbeSlots = 16;

// Each layer of probes around the core lies this many times farther out than the last.
const int kOuterGrowth = 3;
// A surface reads the probes from this far above it, in percent of their spacing.
const int kLiftPercent = 30;

// What a round over the probes is for. The first two cast a ray toward each of a probe's neighbours.
const int kSteppingOut = 0, kFindingWalls = 1, kGatheringLight = 2, kSmoothing = 3;
const int kNeighbours = 26;

const int kMostMovers = 24;
const int kMoverEntries = 6;
