varying vec3 vAt;
varying vec4 vInk;

void main() {
  float inside = max(1.0 - length(vAt.xy), 0.0);
  float light = inside * inside * (0.4 + 0.6 * inside);
  if (vInk.w > RING - 0.5) {
    light = max(1.0 - inside * 7.0, 0.0);
    light *= light * min(inside * 60.0, 1.0);
  } else if (vInk.w > STREAK - 0.5) {
    float across = max(1.0 - abs(vAt.y), 0.0);
    float along = clamp(0.5 - 0.5 * vAt.x, 0.0, 1.0);
    light = across * across * along * along * min((1.0 - along) * 12.0, 1.0);
  }
  gl_FragColor = vec4(vInk.rgb * light, vAt.z * min(inside * 2.2, 1.0));
}
