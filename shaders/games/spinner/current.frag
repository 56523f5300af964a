// Chevrons and streaks that ride a current, with a faint line at its edge.
// The box's corners, and the way that the water goes.
uniform vec4 bounds;
uniform vec2 heading;
varying vec3 vPosition;

void main() {
  vec2 place = vPosition.xy;
  vec2 flow = vec2(dot(place, heading), dot(place, vec2(-heading.y, heading.x)));
  float lane = floor(flow.y / 1.4);
  float across = abs(fract(flow.y / 1.4) - 0.5) * 1.4;
  float along = fract((flow.x + across - time * (2.5 + hash21(vec2(lane, 1.0)))) / 3.5 + hash21(vec2(lane, 0.0)));
  float chevron = gaussian(along - 0.9, 0.02) * (1.0 - smoothstep(0.25, 0.36, across));
  float tail = gaussian(across, 0.035) * along * along * step(along, 0.9);
  float wash = texture2D(ripples, vec2(flow.x * 0.02 - time * 0.08, flow.y * 0.2)).g;
  vec2 inside = min(place - bounds.xy, bounds.zw - place);
  float light = 0.3 * chevron + 0.14 * tail + 0.035 * wash + 0.09 * gaussian(min(inside.x, inside.y), 0.05);
  gl_FragColor = vec4(vec3(0.4, 0.85, 1.0) * light, 1.0);
}
