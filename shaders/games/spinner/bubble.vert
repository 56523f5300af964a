// A bubble is a square that faces the camera. Its fragment shader works out the sphere.
uniform vec3 palette[COLOUR_COUNT];
// Where each recent hit was, how long ago, and how hard.
uniform vec4 hits[HIT_COUNT];
// Its centre, and its size as a share of a whole bubble's.
attribute vec4 place;
// Its colour, its symbol's lean, how far it has popped (negative while it waits to), and how much
// it feels hits (negative as it fades in a fall).
attribute vec4 look;
// Its type, a number of its own, and how many layers lie in front of it.
attribute vec4 form;
varying vec2 vOffset;
varying vec3 vCentre;
varying vec3 vTint;
varying vec4 vLook;
varying vec3 vForm;

// Room for the halo.
const float MARGIN = 1.3;
const float WAVE_SPEED = 17.0;

void main() {
  vec3 centre = place.xyz;
  vec2 corner = position.xy * MARGIN;
  float shine = 0.0;
  for (int index = 0; index < HIT_COUNT; index++) {
    vec2 offset = place.xy - hits[index].xy;
    float span = length(offset);
    vec2 away = offset / max(span, 0.01);
    float age = max(hits[index].z - span / WAVE_SPEED, 0.0);
    float wave = sin(age * 27.0) * exp(-age * 6.5 - span * 0.2) * hits[index].w * max(look.w, 0.0);
    centre.xy += away * wave * 0.15;
    // Squeezed along the wave, and swollen across it.
    corner += (corner - 2.0 * away * dot(corner, away)) * wave * 0.2;
    shine += max(wave, 0.0);
  }

  vOffset = position.xy * MARGIN;
  vCentre = centre;
  vTint = (look.x < 0.0 ? vec3(0.5) : palette[int(max(look.x, 0.0))]) * (1.0 + shine * 0.5);
  vLook = vec4(look.xyz, max(-look.w, 0.0));
  vForm = form.xyz;
  float radius = RADIUS * place.w * (1.0 + 1.3 * sqrt(max(look.z, 0.0)));

#ifdef ON_BACK_PANE
  radius *= step(form.z, 0.5);
  vec3 lit = vec3(centre.xy * 1.12 + vec2(0.45, -1.5) + corner * radius * 1.7, 0.02 - TANK_DEPTH);
  vCentre = lit;
  gl_Position = projectionMatrix * viewMatrix * vec4(lit, 1.0);
#else
  vec3 seen = (viewMatrix * vec4(centre, 1.0)).xyz + vec3(corner * radius, 0.0);
  // Brought along the line of sight to the sphere's near side, for the depth test.
  gl_Position = projectionMatrix * vec4(seen * (1.0 + RADIUS / seen.z), 1.0);
#endif
}
