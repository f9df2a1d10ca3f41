// Homework zips, made by hand as a student or a cheat might.
import { crc32 } from "node:zlib";

/** Stored, not compressed. `files` maps names to texts. */
export function zipOf(files) {
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const halves = (...values) => Buffer.from(Uint16Array.from(values).buffer);
  const [entries, index] = [[], []];
  for (const [path, text] of Object.entries(files)) {
    const [name, data] = [Buffer.from(path), Buffer.from(text)];
    const facts = [
      halves(20, 0x800, 0, 0, 33),
      words(crc32(data), data.length, data.length),
      halves(name.length, 0),
    ];
    const offset = Buffer.concat(entries).length;
    index.push(words(0x02014b50), halves(20), ...facts, halves(0, 0, 0), words(0, offset), name);
    entries.push(words(0x04034b50), ...facts, name, data);
  }
  const [body, table, count] = [
    Buffer.concat(entries),
    Buffer.concat(index),
    Object.keys(files).length,
  ];
  return Buffer.concat([
    body,
    table,
    words(0x06054b50),
    halves(0, 0, count, count),
    words(table.length, body.length),
    halves(0),
  ]);
}

const scene = {
  sky: "letters",
  objects: [{ shape: "sphere", material: { type: "mirror" } }],
  settings: { "reflection.mode": "static", "bloom.enabled": false },
};

/** `body` is that of reflectRay. Without a name it is as the first release saved it. */
export function homework(name, body, { lesson = "reflection", more = {} } = {}) {
  return zipOf({
    "scene.json": JSON.stringify(scene),
    "extras/homework.txt": `v=1&lesson=${lesson}\n`,
    ...(name !== null && { "extras/student.txt": name }),
    ...(body && {
      "extras/shaders/lib/reflect.glsl": `vec3 reflectRay(vec3 incident, vec3 normal) {\n${body}\n}\n`,
    }),
    ...more,
  });
}

export const right = "return reflect(incident, normal);";
export const wrong = "return incident - dot(normal, incident) * normal;";
export const endless = "while (true) for (;;) incident += normal; return incident;";

/** An instructor's own lesson, with two checks. */
export const ownLesson = `# Week one
\`\`\`glsl starter lib/reflect.glsl reflectRay
vec3 reflectRay(vec3 incident, vec3 normal) { return normal; }
\`\`\`
\`\`\`check lib/reflect.glsl reflectRay
reflectRay(vec3(0.0, 0.6, 0.8), vec3(0.0, 0.0, -1.0)) -> 0, 0.6, -0.8
length(reflectRay(vec3(1.0, 0.0, 0.0), vec3(0.0, 1.0, 0.0))) -> 1
\`\`\`
`;
