// A sky whose lighting has a closed form, for the tests of what a bake writes.

/** Each channel grows along one axis, so any swapped or mirrored face shows. */
export const slopedRadiance = (direction) => direction.map((along) => 0.5 + 0.4 * along);

/** A panorama of `radianceFrom(direction, x, y)` as a PFM file. */
export function panoramaPfm(width, radianceFrom = slopedRadiance) {
  const height = width / 2;
  const values = [];
  for (let y = height - 1; y >= 0; y--) {
    for (let x = 0; x < width; x++) {
      const [down, round] = [
        (Math.PI * (y + 0.5)) / height,
        2 * Math.PI * ((x + 0.5) / width - 0.5),
      ];
      const level = Math.sin(down);
      values.push(
        ...radianceFrom([level * Math.cos(round), Math.cos(down), level * Math.sin(round)], x, y),
      );
    }
  }
  return Buffer.concat([
    Buffer.from(`PF\n${width} ${height}\n-1\n`),
    Buffer.from(Float32Array.from(values).buffer),
  ]);
}

/** Calls `visit` with evenly likely halfway vectors of GGX about +Z. */
function forEachHalfway(roughness, visit) {
  const steps = 200;
  for (let i = 0; i < steps * steps; i++) {
    const [u, turn] = [((i % steps) + 0.5) / steps, (Math.floor(i / steps) + 0.5) / steps];
    const z = Math.sqrt((1 - u) / (1 + (roughness ** 4 - 1) * u));
    visit({ x: Math.sqrt(1 - z * z) * Math.cos(2 * Math.PI * turn), z }, 1 / (steps * steps));
  }
}

/** The sloped sky through the GGX lobe about a direction. The slope shrinks by its mean cosine. */
export function slopedPrefiltered(direction, roughness) {
  let [sum, weight] = [0, 0];
  forEachHalfway(roughness, ({ z }) => {
    const cosine = Math.max(2 * z * z - 1, 0);
    sum += cosine * cosine;
    weight += cosine;
  });
  return slopedRadiance(direction.map((along) => (along * sum) / weight));
}

/** Irradiance over pi. */
export const slopedDiffuse = (normal) => slopedRadiance(normal.map((along) => (along * 2) / 3));

/** The share of even light that GGX, with Smith's correlated shadowing, reflects. */
export function reflectance(f0, nDotV, roughness) {
  const root = (cosine) => Math.sqrt(roughness ** 4 + (1 - roughness ** 4) * cosine * cosine);
  let sum = 0;
  forEachHalfway(roughness, ({ x, z }, share) => {
    const vDotH = x * Math.sqrt(1 - nDotV * nDotV) + z * nDotV;
    const nDotL = 2 * vDotH * z - nDotV;
    if (nDotL <= 0) return;
    const shadowing = (2 * nDotL * nDotV) / (nDotL * root(nDotV) + nDotV * root(nDotL));
    sum += (share * (f0 + (1 - f0) * (1 - vDotH) ** 5) * shadowing * vDotH) / (z * nDotV);
  });
  return sum;
}
