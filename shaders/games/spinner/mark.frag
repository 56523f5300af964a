// A dot, a ring, a dashed ring or a streak of light.
varying vec2 vOffset;
varying vec3 vPosition;
varying vec4 vLook;

// The shapes are this share of their square, which leaves room for a glow.
const float EDGE = 0.8;

void main() {
  int shape = int(round(vLook.w));
  float radius = length(vOffset);
  float pixel = perPixel(vOffset.x);
  float light = gaussian(radius - EDGE, max(0.06, pixel));
  if (shape == DOT) {
    light = 1.0 - smoothstep(0.55 - pixel, 0.55 + pixel, radius) + 0.15 * max(1.0 - radius, 0.0);
  } else if (shape == DASHED_RING) {
    light *= smoothstep(-0.5, 0.0, sin(angleOf(vOffset) * 8.0 + time * 5.0));
    light += 0.05 * (1.0 - smoothstep(0.7, EDGE, radius));
  } else if (shape == STREAK) {
    float head = 0.5 - 0.5 * vOffset.x;
    light = head * head * gaussian(vOffset.y, 0.15 + 0.4 * head);
    light *= step(max(abs(vPosition.x), abs(vPosition.y)), HALF_SIDE);
  }
  gl_FragColor = vec4(vLook.rgb * light, 1.0);
}
