// The inside of the tank: a dark back pane with an etched dial, glass sides, and a sandy floor.
uniform float blobAngle;
varying vec3 vPosition;
varying vec3 vNormal;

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
  vec3 inward = -normalize(vNormal);
  float height = vPosition.y / HALF_SIDE * 0.5 + 0.5;
  float front = 1.0 + vPosition.z / TANK_DEPTH;
  vec2 onWall = vPosition.xy + vPosition.z * vec2(inward.x, inward.y) * 1.4;
  float light = caustics(onWall * 1.25);
  float beams = shafts((vPosition.x + 6.0 + vPosition.z) / (32.0 - vPosition.y) * 1.3);
  float etching = dial(vPosition.xy);
  float grain = texture2D(ripples, vPosition.xz * 0.09).b;

  vec3 colour;
  float cover = 0.96;
  if (inward.z > 0.5) {
    float fromEdge = HALF_SIDE - max(abs(vPosition.x), abs(vPosition.y));
    colour = mix(vec3(0.001, 0.013, 0.036), vec3(0.002, 0.04, 0.08), height);
    colour += vec3(0.03, 0.13, 0.15) * light * (0.3 + height * height);
    colour += vec3(0.006, 0.075, 0.1) * beams * height * height + vec3(0.025, 0.07, 0.08) * etching;
    colour *= 0.5 + 0.5 * smoothstep(0.0, 1.3, fromEdge);
  } else if (inward.y > 0.5) {
    colour = vec3(0.03, 0.075, 0.09) * (0.5 + grain) + vec3(0.12, 0.42, 0.42) * light;
    colour *= 0.25 + 0.75 * front;
    cover = 1.0;
  } else {
    colour = vec3(0.002, 0.04, 0.075) * (0.3 + height) + SUNLIGHT * 0.2 * light * (0.2 + height);
    colour *= 0.3 + 0.9 * front;
    cover = 0.72;
  }
  float heat = smoothstep(0.05, 0.8, alarm(vPosition.xy, 0.9)) * front;
  colour = colour * pow(max(1.0 - heat * 0.99, 0.0), 3.0) + ALARM_RED * (0.2 + light) * heat;
  gl_FragColor = vec4(colour, max(cover, heat));
}
