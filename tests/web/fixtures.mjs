// Small scenes and files for the browser tests, which draw on the CPU.

/** A mirror with a red box circling it, with nothing that is slow to compile. */
export const plainScene = {
  version: 1,
  sky: "letters",
  camera: { position: [0, 0, 5], target: [0, 0, 0], fov: 45 },
  objects: [
    { shape: "sphere", material: { type: "mirror" } },
    { shape: "box", position: [2, 0, 0], orbit: 8, material: { type: "unlit", color: [1, 0, 0] } },
  ],
  settings: { "bloom.enabled": false, "ssao.enabled": false, tonemap: "none" },
};

export const plainFiles = { "/plain.json": JSON.stringify(plainScene) };

/** A paused 160 by 90 element without controls. An attribute that is null is left out. */
export function tag(attributes = {}) {
  const usual = { scene: "/plain.json", controls: "none", paused: "" };
  const all = { ...usual, style: "width: 160px; height: 90px", ...attributes };
  const given = Object.entries(all).filter(([, value]) => value !== null);
  return `<mirror-ball ${given.map(([name, value]) => `${name}="${value}"`).join(" ")}></mirror-ball>`;
}

/** A Radiance panorama of one colour, whose channels are 0 to 255 in steps of 1/256. */
export function uniformHdr(color, width = 16) {
  const head = `#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y ${width / 2} +X ${width}\n`;
  const texels = Buffer.alloc(width * width * 2, Buffer.from([...color, 128]));
  return Buffer.concat([Buffer.from(head), texels]);
}

/** An uncompressed OpenEXR panorama of one colour, in 32-bit floats. */
export function uniformExr([red, green, blue], width = 16) {
  const height = width / 2;
  const ints = (...values) => Buffer.from(Int32Array.from(values).buffer);
  const floats = (...values) => Buffer.from(Float32Array.from(values).buffer);
  const text = (value) => Buffer.from(`${value}\0`);
  const attribute = (name, type, ...parts) => {
    const value = Buffer.concat(parts);
    return Buffer.concat([text(name), text(type), ints(value.length), value]);
  };
  const channels = [..."BGR"].flatMap((name) => [text(name), ints(2, 0, 1, 1)]);
  const head = Buffer.concat([
    ints(20000630, 2),
    attribute("channels", "chlist", ...channels, text("")),
    attribute("compression", "compression", text("")),
    attribute("dataWindow", "box2i", ints(0, 0, width - 1, height - 1)),
    attribute("displayWindow", "box2i", ints(0, 0, width - 1, height - 1)),
    attribute("lineOrder", "lineOrder", text("")),
    attribute("pixelAspectRatio", "float", floats(1)),
    attribute("screenWindowCenter", "v2f", floats(0, 0)),
    attribute("screenWindowWidth", "float", floats(1)),
    text(""),
  ]);
  const row = floats(...[blue, green, red].flatMap((value) => Array(width).fill(value)));
  const rows = Array.from({ length: height }, (_, y) => Buffer.concat([ints(y, row.length), row]));
  const offsets = rows.map((_, y) => ints(head.length + 8 * height + y * rows[0].length, 0));
  return Buffer.concat([head, ...offsets, ...rows]);
}

/** A cube that names cube.mtl, whose material glows green and names a texture that is absent. */
export const cubeObj = `mtllib cube.mtl
v -1 -1 -1\nv 1 -1 -1\nv 1 1 -1\nv -1 1 -1\nv -1 -1 1\nv 1 -1 1\nv 1 1 1\nv -1 1 1
vt 0 0
usemtl glow
f 4/1 3/1 2/1 1/1\nf 5/1 6/1 7/1 8/1\nf 1/1 2/1 6/1 5/1\nf 2/1 3/1 7/1 6/1\nf 3/1 4/1 8/1 7/1\nf 4/1 1/1 5/1 8/1
`;
export const cubeMtl = "newmtl glow\nKd 0 0 0\nKe 0 1 0\nnorm gone.png\n";

export function pixel({ width, data }, x, y) {
  return [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];
}

/** How many pixels are clearly of one channel: 0 red, 1 green, 2 blue. */
export function countPure({ data }, channel) {
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    const others = data[at] + data[at + 1] + data[at + 2] - data[at + channel];
    if (data[at + channel] > 200 && others < 120) count++;
  }
  return count;
}

/** The message that the element's `ready` rejects with. */
export async function failureOf(frame) {
  const ball = await frame.waitForSelector("mirror-ball", { state: "attached" });
  return ball.evaluate(async (element) => {
    await customElements.whenDefined("mirror-ball");
    return element.ready.then(
      () => "no failure",
      (error) => error.message,
    );
  });
}
