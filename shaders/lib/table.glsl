// Reads an array that gl::Table keeps in a float texture, 4096 entries to a row.

vec4 tableEntry(sampler2D table, int index) {
  return texelFetch(table, ivec2(index & 4095, index >> 12), 0);
}
