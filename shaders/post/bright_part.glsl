// The light that bloom spreads. A real lens spreads all light alike, which is a threshold of 0.

uniform float uThreshold;

vec3 brightPart(vec3 radiance) { return max(radiance - uThreshold, 0.0); }
