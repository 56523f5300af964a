// The tank's dark back pane, with an etched dial.
uniform float blobAngle;
varying vec3 vPosition;

// A line that stays a pixel wide when it would be thinner.
float etched(float offset, float width) {
  float pixel = perPixel(vPosition.x);
  return gaussian(offset, max(width, pixel)) * min(1.0, width / pixel);
}

float spokes(float angle, float radius, float count) {
  return etched(sin(angle * count / 2.0) * 2.0 / count * radius, 0.025);
}

float dial(vec2 place) {
  float radius = length(place);
  float angle = angleOf(place);
  float rings = etched(radius - 7.0, 0.025) + etched(radius - 7.75, 0.025);
  float scale = spokes(angle, radius, 72.0) * step(7.5, radius) + spokes(angle, radius, 12.0);
  // The inner scale turns with the blob, like a compass card.
  float card = spokes(angle - blobAngle, radius, 36.0) * step(6.6, radius) * step(radius, 7.0);
  card += spokes(angle - blobAngle, radius, 6.0) * smoothstep(2.5, 7.0, radius) * step(radius, 7.0);
  return rings + scale * step(7.0, radius) * step(radius, 7.75) + card;
}

void main() {
  float height = vPosition.y / HALF_SIDE * 0.5 + 0.5;
#ifdef IS_SIMPLE
  float beams = 0.15;
#else
  float beams = shafts((vPosition.x + 6.0 + vPosition.z) / (32.0 - vPosition.y) * 1.3);
#endif
  float fromEdge = HALF_SIDE - max(abs(vPosition.x), abs(vPosition.y));
  vec3 colour = mix(vec3(0.001, 0.013, 0.036), vec3(0.002, 0.04, 0.08), height);
  colour += vec3(0.03, 0.13, 0.15) * caustics(vPosition.xy * 1.25) * (0.3 + height * height);
  colour += vec3(0.006, 0.075, 0.1) * beams * height * height + vec3(0.025, 0.07, 0.08) * dial(vPosition.xy);
  colour *= 0.48 + 0.48 * smoothstep(0.0, 1.3, fromEdge);
  // A little of the sea seems to show through. It is opaque, so that what is behind is not shaded.
  colour += mix(vec3(0.0, 0.001, 0.003), vec3(0.0, 0.006, 0.01), height);
  gl_FragColor = vec4(waterLight * colour * 1.1, 1.0);
}
