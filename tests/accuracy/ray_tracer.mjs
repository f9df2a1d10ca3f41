// The truth that reflections are measured against: a ray tracer over exact spheres, boxes and planes,
// written from the scene format's description and sharing no code with the renderer. It knows `unlit`,
// `mirror` and clear `glass` surfaces, under the sky whose radiance from direction d is 0.5 + 0.4 d.

const maxBounces = 32;
const epsilon = 1e-7;

const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const along = (from, step, t) => [
  from[0] + t * step[0],
  from[1] + t * step[1],
  from[2] + t * step[2],
];
const times = (a, b) => [a[0] * b[0], a[1] * b[1], a[2] * b[2]];
const unit = (a) => along([0, 0, 0], a, 1 / Math.sqrt(dot(a, a)));
const cross = (a, b) => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** Turns a vector about axis 0, 1 or 2 by the right-hand rule. */
export function turn(vector, axis, degrees) {
  const [i, j] = [(axis + 1) % 3, (axis + 2) % 3];
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return vector
    .with(i, cos * vector[i] - sin * vector[j])
    .with(j, sin * vector[i] + cos * vector[j]);
}

export const skyRadiance = (direction) => along([0.5, 0.5, 0.5], direction, 0.4);

// Each takes a ray in the shape's own space and gives where it enters, as { t, normal }.
// With a `side` of -1 a solid gives where the ray leaves it, and the normal still faces the ray.
const shapes = {
  sphere(origin, direction, side) {
    const [a, b] = [dot(direction, direction), dot(origin, direction)];
    const t = (-b - side * Math.sqrt(b * b - a * (dot(origin, origin) - 1))) / a;
    return t > epsilon ? { t, normal: along([0, 0, 0], along(origin, direction, t), side) } : null;
  },
  box(origin, direction, side) {
    const slab = (axis, end) =>
      (end * (direction[axis] < 0 ? -0.5 : 0.5) - origin[axis]) / (direction[axis] || 1e-300);
    const entries = [slab(0, -1), slab(1, -1), slab(2, -1)];
    const exits = [slab(0, 1), slab(1, 1), slab(2, 1)];
    const t = side > 0 ? Math.max(...entries) : Math.min(...exits);
    if (t <= epsilon || Math.max(...entries) > Math.min(...exits)) return null;
    const axis = (side > 0 ? entries : exits).indexOf(t);
    return { t, normal: [0, 0, 0].with(axis, -Math.sign(direction[axis])) };
  },
  plane(origin, direction) {
    const t = -origin[1] / direction[1];
    const [x, , z] = along(origin, direction, t);
    const inside = Math.abs(x) <= 0.5 && Math.abs(z) <= 0.5;
    return direction[1] < 0 && t > epsilon && inside ? { t, normal: [0, 1, 0] } : null;
  },
};

/** An object at one time. `rows` is the matrix that takes world vectors into its own space. */
function place(object, time) {
  const { shape, position = [0, 0, 0], rotation = [0, 0, 0], scale = 1, orbit, material } = object;
  if (!shapes[shape] || !["mirror", "glass", "unlit"].includes(material?.type)) {
    throw new Error(`The ray tracer cannot draw ${JSON.stringify(object)}`);
  }
  const sizes = Array.isArray(scale) ? scale : [scale, scale, scale];
  const orbited = (vector) => (orbit ? turn(vector, 1, (360 * time) / orbit) : vector);
  const rotated = (vector) => rotation.reduce((v, degrees, axis) => turn(v, axis, degrees), vector);
  return {
    intersect: shapes[shape],
    centre: orbited(position),
    reachSquared: shape === "sphere" ? Math.max(...sizes) ** 2 : dot(sizes, sizes) / 4,
    rows: sizes.map((size, axis) => orbited(rotated([0, 0, 0].with(axis, 1 / size)))),
    isMirror: material.type !== "unlit",
    ior: material.type === "glass" ? (material.ior ?? 1.5) : 0,
    color: material.color ?? [1, 1, 1],
  };
}

function nearestHit(objects, origin, direction) {
  let nearest = null;
  for (const object of objects) {
    const offset = along(origin, object.centre, -1);
    if (dot(offset, offset) - dot(offset, direction) ** 2 > object.reachSquared) continue;
    const [x, y, z] = object.rows;
    const local = (vector) => [dot(x, vector), dot(y, vector), dot(z, vector)];
    for (const side of object.ior ? [1, -1] : [1]) {
      const hit = object.intersect(local(offset), local(direction), side);
      if (hit && !(nearest?.t <= hit.t)) nearest = { t: hit.t, normal: hit.normal, object, side };
    }
  }
  return nearest;
}

/** Fresnel's reflected share, and the refracted ray. `eta` is the index left over the index entered. */
function refraction(direction, normal, eta) {
  const cosine = -dot(direction, normal);
  const inside = Math.sqrt(1 - eta * eta * (1 - cosine * cosine));
  if (Number.isNaN(inside)) return { share: 1, refracted: direction };
  const s = (eta * cosine - inside) / (eta * cosine + inside);
  const p = (cosine - eta * inside) / (cosine + eta * inside);
  const refracted = along(along([0, 0, 0], direction, eta), normal, eta * cosine - inside);
  return { share: (s * s + p * p) / 2, refracted };
}

/** `weight` is the share of this ray's light that reaches the eye, by which faint ones are dropped. */
function radiance(objects, origin, direction, bounces, weight = 1) {
  if (weight < 1e-3) return [0, 0, 0];
  const hit = nearestHit(objects, origin, direction);
  if (!hit) return skyRadiance(direction);
  const { isMirror, ior, color, rows } = hit.object;
  if (!isMirror) return color;
  if (bounces <= 0) return [0, 0, 0];
  const normal = unit(
    rows.reduce((sum, row, axis) => along(sum, row, hit.normal[axis]), [0, 0, 0]),
  );
  const reflected = along(direction, normal, -2 * dot(direction, normal));
  const point = along(origin, direction, hit.t);
  if (!ior) return times(color, radiance(objects, point, reflected, bounces - 1, weight));
  const { share, refracted } = refraction(direction, normal, hit.side > 0 ? 1 / ior : ior);
  // Light that is caught in glass may bounce far more often than between mirrors.
  const part = (ray, amount) =>
    along([0, 0, 0], radiance(objects, point, ray, bounces - 0.125, weight * amount), amount);
  return along(part(reflected, share), part(refracted, 1 - share), 1);
}

/** A scene file at one time, seen through pixel centres counted from the top left. */
export function trace(scene, { time = 0, width, height }) {
  const objects = scene.objects.map((object) => place(object, time));
  const mirrors = objects.filter((object) => object.isMirror);
  const { position, target, fov } = scene.camera;
  const forward = unit(along(target, position, -1));
  const right = unit(cross(forward, [0, 1, 0]));
  const down = cross(forward, right);
  const pixelSize = (2 * Math.tan((fov * Math.PI) / 360)) / height;
  const ray = (x, y) => {
    const inRow = along(forward, right, (x + 0.5 - width / 2) * pixelSize);
    return unit(along(inRow, down, (y + 0.5 - height / 2) * pixelSize));
  };
  const colors = new Array(width * height);
  return {
    width,
    height,
    color: (x, y) => (colors[y * width + x] ??= radiance(objects, position, ray(x, y), maxBounces)),
    isMirror: (x, y) =>
      nearestHit(mirrors, position, ray(x, y)) !== null &&
      nearestHit(objects, position, ray(x, y)).object.isMirror,
  };
}
