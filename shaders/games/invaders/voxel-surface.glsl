// What every voxel's vertex shader ends with. voxel.frag adds the seams and the point lights.
// `key` is the share of the key light: all of it for play pieces, and about a quarter for scenery.
uniform float key;
varying vec3 vColour;
// The place in voxels along the face.
varying vec2 vGrid;
#ifndef IS_SIMPLE
varying vec3 vPosition;
varying vec3 vNormal;
// What it reflects of the point lights, and its wear.
varying vec4 vTint;
// The distances in voxels to the face's four outer edges.
varying vec4 vEdges;
varying vec3 vHaze;
#elif defined(IS_MODEL)
varying float vWear;
#endif

struct Surface {
  vec3 place;
  vec3 normal;
  vec3 tint;
  // How open to the sky it is, and how much of the key light reaches it.
  float open;
  float sun;
  float glow;
  float wear;
  vec2 grid;
  vec4 edges;
};

void shadeSurface(Surface it) {
  vec3 light = vec3(0.95, 1.0, 1.15) * key * max(dot(it.normal, TO_KEY), 0.0) * (0.16 + 0.84 * it.sun);
  light += mix(groundLight, skyLight, it.normal.y * 0.5 + 0.5) * (0.6 + 0.7 * key) * it.open;
  light += sunlight * max(dot(it.normal, toSun) + 0.05, 0.0) * it.open;
  light *= 0.12 + 0.88 * it.open;
  float facing = dot(it.normal, normalize(cameraPosition - it.place));
  vec3 colour = it.tint * (light + it.glow * (0.25 + 0.8 * facing * facing));
  vec3 reflected = (it.tint + 0.02 + 0.05 * key) * (0.04 + 0.96 * it.open);
  vec4 mist = hazeAt(it.place);
  vGrid = it.grid;
#ifdef IS_SIMPLE
  vColour = mix(colour + reflected * pointLight(it.place, it.normal), mist.rgb, mist.a);
#ifdef IS_MODEL
  vWear = it.wear;
#endif
#else
  vColour = colour * (1.0 - mist.a);
  vPosition = it.place;
  vNormal = it.normal;
  vTint = vec4(reflected * (1.0 - mist.a), it.wear);
  vEdges = it.edges;
  vHaze = mist.rgb * mist.a;
#endif
  gl_Position = projectionMatrix * viewMatrix * vec4(it.place, 1.0);
}

vec3 turned(vec3 point, vec3 axis, float angle) {
  return mix(axis * dot(axis, point), point, cos(angle)) + cross(axis, point) * sin(angle);
}

// From the heart of a fire at 0 to its smoke at 1: the colour, and its glow.
vec4 fireAt(float coolness) {
  vec4 fire = mix(vec4(1.0, 0.76, 0.26, 3.2), vec4(1.0, 0.4, 0.015, 2.0), smoothstep(0.0, 0.25, coolness));
  fire = mix(fire, vec4(1.0, 0.14, 0.003, 1.3), smoothstep(0.25, 0.5, coolness));
  fire = mix(fire, vec4(0.3, 0.025, 0.005, 0.6), smoothstep(0.5, 0.75, coolness));
  return mix(fire, vec4(0.03, 0.025, 0.04, 0.3), smoothstep(0.72, 0.92, coolness));
}
