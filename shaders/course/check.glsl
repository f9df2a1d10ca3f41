// Runs one of an exercise's checks, in a column of two pixels. The lower pixel gets the result, and the upper
// one the steps that its loops had left. src/course/checking.cpp writes calls.glsl from the lesson.

vec4 widened(bool value) { return vec4(value, 0.0, 0.0, 0.0); }
vec4 widened(int value) { return vec4(value, 0.0, 0.0, 0.0); }
vec4 widened(float value) { return vec4(value, 0.0, 0.0, 0.0); }
vec4 widened(vec2 value) { return vec4(value, 0.0, 0.0); }
vec4 widened(vec3 value) { return vec4(value, 0.0); }
vec4 widened(vec4 value) { return value; }

#include "course/calls.glsl"

uniform int uCheck;
out uvec4 outBits;

void main() {
  vec4 result = resultOfCheck(uCheck);
  outBits = floatBitsToUint(gl_FragCoord.y < 1.0 ? result : vec4(gStepsLeft));
}
