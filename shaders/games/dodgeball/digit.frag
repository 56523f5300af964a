// Seven segments, clockwise from the top with the middle one last. Unlit ones still show faintly.
varying vec2 vOffset;
varying vec4 vLook;

const vec2 CENTRES[7] = vec2[](
  vec2(0.0, 0.9), vec2(0.45, 0.45), vec2(0.45, -0.45), vec2(0.0, -0.9),
  vec2(-0.45, -0.45), vec2(-0.45, 0.45), vec2(0.0, 0.0)
);

void main() {
  int lit = int(round(vLook.w));
  float pixel = perPixel(vOffset.y) * 0.7;
  float light = 0.0;
  for (int segment = 0; segment < 7; segment++) {
    vec2 offset = abs(vOffset - CENTRES[segment]);
    if (CENTRES[segment].x != 0.0) offset = offset.yx;
    float outside = max(offset.y - 0.105, (offset.x + offset.y - 0.41) * 0.7);
    light += (1.0 - smoothstep(-pixel, pixel, outside)) * (((lit >> segment) & 1) == 1 ? 1.0 : 0.012);
  }
  gl_FragColor = vec4(vLook.rgb * light, 1.0);
}
