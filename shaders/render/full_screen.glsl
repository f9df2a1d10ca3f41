// One triangle that covers the viewport, made from the vertex's number alone.

out vec2 vUv;

void main() {
  vUv = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1);
  gl_Position = vec4(2.0 * vUv - 1.0, 0.0, 1.0);
}
