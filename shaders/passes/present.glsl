// Copies the finished picture to its destination, stretching it if it was drawn smaller.

uniform sampler2D uPicture;
in vec2 vUv;
out vec4 outColor;

void main() {
#ifdef STRETCH
  outColor = vec4(textureLod(uPicture, vUv, 0.0).rgb, 1.0);
#else
  outColor = vec4(texelFetch(uPicture, ivec2(vUv * vec2(textureSize(uPicture, 0))), 0).rgb, 1.0);
#endif
}
