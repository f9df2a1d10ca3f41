// The path tracer's random numbers. Over a pixel's samples each pair covers the square far more evenly than
// chance would, yet it looks unrelated to every other pair and pixel. They are the same on every run.
// Reference: Burley, "Practical Hash-based Owen Scrambling", 2020.
#include "lib/noise.glsl"

uint sequenceSeed;
uint sequenceIndex;  // The sample's number, with its bits reversed.

uint reversed(uint bits) {
  bits = (bits & 0x55555555u) << 1 | (bits >> 1 & 0x55555555u);
  bits = (bits & 0x33333333u) << 2 | (bits >> 2 & 0x33333333u);
  bits = (bits & 0x0F0F0F0Fu) << 4 | (bits >> 4 & 0x0F0F0F0Fu);
  bits = (bits & 0x00FF00FFu) << 8 | (bits >> 8 & 0x00FF00FFu);
  return bits << 16 | bits >> 16;
}

uint nextSeed() {
  sequenceSeed = sequenceSeed * 0x2C1B3C6Du + 0x9E3779B9u;
  uint bits = (sequenceSeed ^ sequenceSeed >> 15) * 0x297A2D39u;
  return bits ^ bits >> 16;
}

// Flips each bit at random, but only by the bits below it. Once reversed, that shuffles the halves, quarters
// and eighths of an interval among themselves, so points that were spread evenly still are.
uint scrambled(uint bits) {
  bits += nextSeed();
  bits ^= bits * 0x85EBCA76u;
  bits *= nextSeed() | 1u;
  bits ^= bits * 0x9E3779B2u;
  bits ^= bits * 0x2C1B3C6Eu;
  return reversed(bits);
}

void startSequence(ivec2 pixel, int sampleNumber) {
  sequenceSeed = hashCell(pixel);
  sequenceIndex = reversed(uint(sampleNumber));
}

float unitInterval(uint bits) { return float(int(bits >> 8)) / 16777216.0; }

float nextNumber() { return unitInterval(scrambled(scrambled(sequenceIndex))); }

// The first two dimensions of Sobol's sequence. The second multiplies the index by Pascal's triangle, modulo 2.
vec2 nextPair() {
  uint first = scrambled(sequenceIndex);
  uint second = first ^ (first & 0xAAAAAAAAu) >> 1;
  second ^= (second & 0xCCCCCCCCu) >> 2;
  second ^= (second & 0xF0F0F0F0u) >> 4;
  second ^= (second & 0xFF00FF00u) >> 8;
  second ^= second >> 16;
  first = scrambled(first);
  return vec2(unitInterval(first), unitInterval(scrambled(second)));
}
