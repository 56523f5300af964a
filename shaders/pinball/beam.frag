// A column of light, and a pointer with a dark edge that reads over the brightest part of the table.
uniform float time;
varying vec2 vOffset;
varying float vHeight;

const vec3 BEAM = vec3(1.0, 0.8, 0.45);
const vec3 POINTER = vec3(2.6, 2.3, 1.5);
const float POINTER_HEIGHT = 21.0;
const float EDGE = 3.0;

// Signed, from the edge of a triangle that stands on its tip at the origin.
float outsidePointer(vec2 point) {
  return max(dot(vec2(abs(point.x), point.y), vec2(0.81, -0.58)), point.y - POINTER_HEIGHT);
}

void main() {
  float rise = vOffset.y / vHeight;
  float across = 1.0 - smoothstep(4.0, 17.0, abs(vOffset.x));
  float along = smoothstep(-0.12, 0.02, rise) * (1.0 - smoothstep(0.0, 1.0, rise));
  float ripple = 0.8 + 0.2 * sin(vOffset.y * 0.45 + time * 9.0);
  vec3 light = BEAM * across * along * ripple * 0.55;

  float bob = 4.0 * sin(time * 6.3);
  float outside = outsidePointer(vOffset - vec2(0.0, vHeight - POINTER_HEIGHT + bob));
  float pixel = fwidth(outside);
  float cover = 1.0 - smoothstep(EDGE - pixel, EDGE + pixel, outside);
  float face = 1.0 - smoothstep(-pixel, pixel, outside);
  gl_FragColor = vec4(mix(light, POINTER * face, cover), cover);
}
