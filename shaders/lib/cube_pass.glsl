// For passes that fill a cube map one face at a time.

uniform mat3 uFaceAxes;  // The directions of u, of v, and of the face's centre.
in vec2 vUv;

vec3 texelDirection() { return normalize(uFaceAxes * vec3(2.0 * vUv - 1.0, 1.0)); }
