// A ring, a shadow or a line on the floor. The output is premultiplied.
// form: its radius, its width, its dashes, and the share that is drawn, clockwise from the top.
// ink.a is the shadow. fill: how bright the disc inside it is, and its rays.
void main() {
  float pixel = length(perPixel(vPlace)) * 0.5;
  float span = fromLine();
  float around = fract(angleOf(vOffset.yx) / 6.28319);
  float dash = vForm.z > 0.0 ? step(0.4, fract(around * vForm.z + time * 0.4)) : 1.0;
  float inside = max(1.0 - span / max(vForm.x, 1e-3), 0.0);
  float light = within(span - vForm.x, vForm.y, pixel) * step(around, vForm.w) * dash * min(vForm.y / pixel, 1.0);
  light += step(1e-3, inside) * (1.0 - inside) * vFill.x;
  light += inside * vFill.y * smoothstep(-0.2, 0.2, sin(around * 75.4 + time));
  gl_FragColor = vec4(vInk.rgb * light, vInk.a * smoothstep(0.0, 0.5, inside)) * step(0.0, inset(vPlace));
}
