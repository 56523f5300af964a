// The floor sinks into a funnel at each well.
varying vec3 vPosition;
// Coloured light, and how bright the paint is.
varying vec4 vLight;
// A wave across it: its centre and radius, and its colour.
uniform vec3 wave;
uniform vec3 waveColour;

void main() {
  vec2 place = position.xy;
  float depth = 0.0;
#if WELL_COUNT > 0
  for (int index = 0; index < WELL_COUNT; index++) {
    float radii = length(wrapped(place - wells[index].xy)) / WELL_RADIUS;
    depth += 1.7 * flow.y / pow(1.0 + radii * radii, 2.0);
  }
#endif
  // It sinks along the line of sight in part, so that a funnel's throat stays near its well's middle.
  vPosition = position;
  vec3 down = normalize(mix(vec3(0.0, 0.0, -1.0), normalize(position - cameraPosition), 0.55));
  vec3 sunk = position + down * depth * smoothstep(0.0, 1.5, inset(place));
  // The high side of a slope catches more light.
  vLight.a = (1.0 - 0.5 * dot(place / HALF_BOARD, slope.xy) * slope.z) * (1.0 - 0.45 * power);
  vLight.rgb = waveColour * 2.2 * gaussian(length(wrapped(place - wave.xy)) - wave.z, 1.3);
  vLight.rgb += portalColour(place) * exp(-max(inset(place), 0.0) * 1.8) * 3.5;
  gl_Position = projectionMatrix * viewMatrix * vec4(sunk, 1.0);
}
