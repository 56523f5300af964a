// Light in the plane of play: the walls' tubes and alarm, and glare on the glass.
// How near the blob's longest arm is to the circle that touches the walls, from 0 to 1.
uniform float overhang;
varying vec3 vPosition;

const vec3 HOT_MESH = vec3(1.5, 0.42, 0.3);
const vec2 HONEYCOMB = vec2(1.0, 1.732);

float honeycomb(vec2 place) {
  vec2 first = mod(place, HONEYCOMB) - HONEYCOMB / 2.0;
  vec2 second = mod(place + HONEYCOMB / 2.0, HONEYCOMB) - HONEYCOMB / 2.0;
  vec2 inCell = abs(dot(first, first) < dot(second, second) ? first : second);
  return gaussian(0.5 - max(inCell.x, dot(inCell, HONEYCOMB / 2.0)), 0.05);
}

void main() {
  vec2 place = vPosition.xy;
  float fromWall = HALF_SIDE - max(abs(place.x), abs(place.y));
  float heat = alarm(place, 1.15);
  vec3 tube = mix(TUBE, ALARM_RED * 3.5, smoothstep(0.02, 0.45, heat));
  vec3 colour = tube * (0.7 * gaussian(fromWall - 0.03, 0.045) + 0.07 * exp(-fromWall * 3.0));
  // Pure red is dim to some eyes, so the mesh runs white-hot.
  colour += heat * (ALARM_RED * 0.2 + HOT_MESH * honeycomb(place * 1.5));

  float dashes = smoothstep(-0.2, 0.2, sin(angleOf(place) * 60.0));
  colour += vec3(0.7, 0.25, 0.12) * gaussian(length(place) - HALF_SIDE, 0.035) * dashes * overhang;

  // The glare slides as the camera moves, which is what tells the eye that there is glass.
  float slant = place.x - place.y * 0.62 + 9.3 + cameraPosition.x * 0.25;
  float glare = 2.0 - smoothstep(0.9, 1.0, abs(slant)) - smoothstep(0.14, 0.2, abs(slant - 1.6));
  colour += vec3(0.008, 0.02, 0.028) * glare * smoothstep(-6.0, 8.0, place.y);
  gl_FragColor = vec4(colour, 1.0);
}
