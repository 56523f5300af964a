// Shadows and signs on the floor. The output is premultiplied, so a shape can both dim and light it.
uniform float time;
varying vec2 vOffset;
varying vec2 vMetres;
varying vec2 vGround;
varying float vShape;
varying vec2 vDetail;
varying vec4 vInk;

// Round shapes have their true edge at this share of their square.
const float EDGE = 0.75;

// Antialiased: 1 where `offset` is within `width` of 0.
float within(float offset, float width, float pixel) {
  return 1.0 - smoothstep(width - pixel, width + pixel, abs(offset));
}

void main() {
  int shape = int(round(vShape));
  float radius = length(vOffset);
  float pixel = length(perPixel(vOffset)) * 0.5;
  float metrePixel = length(perPixel(vMetres)) * 0.5;
  // From 1 at the tail to 0 at the head.
  float tail = 0.5 - 0.5 * vOffset.x;
  float dark = 0.0;
  float light = 0.0;
  float white = 0.0;
  float opacity = vInk.a;

  if (shape == SHADOW) {
    dark = 0.72 * within(radius, EDGE, pixel + 0.03) + 0.28 * (1.0 - smoothstep(0.2, 1.0, radius));
  } else if (shape == RING) {
    light = within(radius - EDGE + 0.075, 0.075, pixel) + 0.13 * within(radius, EDGE, pixel);
    dark = 0.95 * within(radius, EDGE + 0.12, pixel + 0.03);
  } else if (shape == GAUGE || shape == DASHES) {
    // Its details are the share that is filled, or the number of dashes, and half its thickness.
    float across = radius - EDGE + vDetail.y;
    float around = fract(angleOf(vOffset.yx) / 6.283);
    float isOn = shape == GAUGE ? step(around, vDetail.x) : step(0.4, fract(around * vDetail.x + 0.7));
    light = within(across, vDetail.y, pixel) * isOn;
    dark = within(across, vDetail.y * 1.6, pixel) * 0.92 * (shape == GAUGE ? 1.0 : isOn);
  } else if (shape == CROSS) {
    vec2 folded = abs(vOffset);
    light = within(folded.x - folded.y, 0.16, pixel) * within(radius, EDGE, pixel);
    dark = 0.8 * within(folded.x - folded.y, 0.32, pixel) * within(radius, EDGE + 0.12, pixel);
  } else if (shape >= LOW) {
    // A stretch of a throw's path. Its details are the metres before its middle, and its tail's opacity.
    float along = vDetail.x + vMetres.x;
    float rails = within(abs(vOffset.y) - 0.86, 0.075, pixel);
    dark = within(vOffset.y, 1.0 - pixel, pixel) * 0.93;
    if (shape == LOW) {
      light = within(mod(along, 0.5) - 0.25, 0.075, metrePixel) * within(vOffset.y, 0.86, pixel);
    } else if (shape == LEVEL) {
      float arrows = within(mod(along + abs(vMetres.y) * 1.1, 0.8) - 0.4, 0.14, metrePixel);
      light = (0.06 + 0.94 * arrows) * within(vOffset.y, 0.86, pixel);
    } else {
      float fromDot = length(vec2(mod(along, 0.55) - 0.275, vMetres.y));
      light = within(fromDot, 0.07, metrePixel);
      dark = 0.7 * within(fromDot, 0.115, metrePixel);
    }
    // Only a path of a ball's full width, which is a locked one, has rails.
    white = shape == OVERHEAD ? 0.0 : rails * step(0.3, abs(vMetres.y / (vOffset.y + 1e-6)));
    opacity = mix(opacity, vDetail.y, tail);
  } else if (shape == STREAK) {
    float head = 1.0 - tail;
    float body = within(vOffset.y, 0.3 + 0.5 * head, 0.25) * smoothstep(0.0, 0.9, head);
    float lines = within(abs(vOffset.y) - 0.5, 0.05, pixel) * smoothstep(0.25, 0.9, head);
    dark = body * 0.75;
    light = body * 0.75 + lines * 2.0;
  } else if (shape == LANE) {
    // A footpath of still dots between rails, so that it shares no mark with a warning's arrows.
    float dots = within(length(vec2(mod(vMetres.x, 1.2) - 0.6, vMetres.y)), 0.17, metrePixel);
    float fade = smoothstep(0.0, 0.3, tail);
    light = (0.8 * dots + within(abs(vOffset.y) - 0.9, 0.045, pixel)) * fade;
    dark = within(vOffset.y, 0.94, pixel) * sqrt(max(fade, 0.0)) * 0.75;
  } else {
    float slant = vMetres.x + abs(vMetres.y) * 0.9;
    float arrows = within(fract(slant * 1.1 - time * 2.0) - 0.5, 0.17, metrePixel * 1.5);
    float inside = within(vOffset.y, 0.94, pixel);
    float fade = smoothstep(0.0, 0.75, tail);
    light = arrows * within(vOffset.y, 0.7, pixel);
    light = (light + within(abs(vOffset.y) - 0.9, 0.045, pixel)) * fade;
    dark = inside * sqrt(max(fade, 0.0)) * 0.95;
  }
  float onFloor = 1.0 - smoothstep(0.2, 0.9, abs(vGround.y) - HALF_HEIGHT);
  gl_FragColor = vec4(vInk.rgb * light + white, dark) * opacity * onFloor;
}
