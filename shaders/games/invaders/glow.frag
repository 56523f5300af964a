varying vec4 vAt;
varying vec4 vInk;

const float CELL = 0.11;

void main() {
  float inside = max(1.0 - length(vAt.xy), 0.0);
  float light = inside * inside * (0.4 + 0.6 * inside);
  if (vInk.w > RING - 0.5) {
    // A ring is of squares, which thin out behind its front.
    vec2 cell = floor(vAt.xy * vAt.w / CELL) + 0.5;
    float behind = vAt.w / CELL - length(cell) - 0.5;
    float luck = fract(dot(cell, vec2(0.7549, 0.5698)) + cell.x * cell.y * 0.37);
    light = behind < 0.0 || behind > 0.7 + 2.5 * luck * luck * luck ? 0.0 : 1.0 / (1.0 + behind);
  } else if (vInk.w > STREAK - 0.5) {
    float across = max(1.0 - abs(vAt.y), 0.0);
    float along = clamp(0.5 - 0.5 * vAt.x, 0.0, 1.0);
    light = across * across * along * along * min((1.0 - along) * 12.0, 1.0);
  }
  gl_FragColor = vec4(vInk.rgb * light, vAt.z * min(inside * 2.2, 1.0));
}
