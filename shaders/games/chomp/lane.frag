// The warning of a burst. The output is premultiplied.
// Its start and heading, and then its length, how full it is, and its opacity.
uniform vec4 lane;
uniform vec3 laneForm;
varying vec3 vPosition;

const vec3 WARNING = vec3(1.0, 0.012, 0.06);

void main() {
  vec2 place = vPosition.xy;
  float pixel = length(perPixel(place)) * 0.5;
  float halfLength = laneForm.x / 2.0;
  vec2 offset = wrapped(place - lane.xy - lane.zw * halfLength);
  float along = dot(offset, lane.zw) + halfLength;
  float across = abs(dot(offset, vec2(-lane.w, lane.z)));
  float outside = max(across - GHOST_RADIUS, (along + across - laneForm.x - GHOST_RADIUS) * 0.707);
  float shown = smoothstep(0.5, 1.1, along) * laneForm.z;
  float arrows = within(fract((along + across) * 0.9 - time * 2.5) - 0.5, 0.17, pixel);
  arrows *= 1.0 - smoothstep(-0.2, -0.14, outside);
  float isFilled = step(along + across, laneForm.y * (laneForm.x + GHOST_RADIUS));
  float cover = step(outside, 0.0) * shown * 0.9;
  float light = within(outside, 0.045, pixel) * 3.0 + arrows * (0.3 + 2.4 * isFilled);
  gl_FragColor = vec4(WARNING * (0.07 * cover + shown * light), cover);
}
