// Places one instance of a mesh, and hands its material to the fragment shader.
#include "lib/items.glsl"
#include "lib/math.glsl"
#include "lib/mesh_varyings.glsl"
#include "lib/sky_light.glsl"

layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec2 aUv;
layout(location = 3) in vec3 aColor;
layout(location = 4) in vec4 aTangent;
layout(location = 5) in float aItem;  // One for each instance.

uniform mat4 uClipFromWorld;
uniform vec3 uEye;
uniform float uSink;  // For shadow maps: a share of the object's size to push it away from the eye.

void main() {
  int item = int(aItem);
  mat4x3 worldFromObject = itemMatrix(item);
  vec3 position = worldFromObject * vec4(aPosition, 1.0);
#ifdef EXACT_SPHERE
  vSphere = vec4(worldFromObject[3], length(worldFromObject[0]));
#endif
#ifdef OUTLINE_ONLY
  // The circle in which the eye's rays graze the sphere. From inside there is none.
  vec3 toEye = uEye - vSphere.xyz;
  float sine = min(vSphere.w / length(toEye), 1.0);
  position = vSphere.xyz + vSphere.w * basisAround(normalize(toEye)) *
                               vec3(sqrt(1.0 - sine * sine) * aPosition.xy, sine);
#endif
#ifdef SINK
  vec3 sizes = vec3(length(worldFromObject[0]), length(worldFromObject[1]), length(worldFromObject[2]));
  position += uSink * min(sizes.x, min(sizes.y, sizes.z)) * normalize(position - uEye);
#endif
  gl_Position = uClipFromWorld * vec4(position, 1.0);
  // A corner level with the eye has w near 0, and some rasterisers then get the depth of its
  // whole triangle wrong. It is common: a probe at the origin, above a joint between tiles.
  float least = 2e-3 * max(abs(gl_Position.x), abs(gl_Position.y));
  if (abs(gl_Position.w) < least) gl_Position.zw -= gl_Position.w + least;
#ifdef BOX
  // A face has four vertices. Put in one place, they draw nothing.
  int hidden = int(itemEntry(item, kItemFaces).x) >> (gl_VertexID / 4);
  if ((hidden & 1) != 0) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
#endif

  vPosition = position;
  vToEye = uEye - position;
  vNormal = normalize(normalMatrix(mat3(worldFromObject)) * aNormal);
  vColor = itemEntry(item, kItemColor).rgb;
  vEmission = itemEntry(item, kItemEmission);
  vec4 finish = itemEntry(item, kItemFinish);
  vFinish = finish.xy;
#ifdef TEXTURED
  vUv = mapCoordinates(aUv, finish.zw);
#endif
#ifdef VERTEX_COLORS
  vVertexColor = aColor;
#endif
#ifdef NORMAL_MAP
  vTangent = worldTangent(mat3(worldFromObject), aTangent);
#endif
#ifdef FLAT_FACES
  vSkyDiffuse = skyDiffuse(vNormal);
#endif
}
