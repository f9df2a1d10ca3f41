// Runs a reflection method's own lookup for one ray, and hands back the direction that it samples.

uniform vec3 uOrigin;
uniform vec3 uDirection;
out uvec4 outBits;

// The methods that correct for parallax define this beside their `environment`.
vec3 sampledDirection(vec3 origin, vec3 direction);

void main() { outBits = floatBitsToUint(vec4(normalize(sampledDirection(uOrigin, uDirection)), 1.0)); }
