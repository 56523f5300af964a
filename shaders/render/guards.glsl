#ifndef GUARDS_GLSL
#define GUARDS_GLSL
// In place of built-ins whose results GLSL leaves undefined at zero.

// From the x axis toward the y axis.
float angleOf(vec2 offset) {
  return atan(offset.y, offset.x == 0.0 ? 1e-9 : offset.x);
}

// How much a value changes over one pixel. It is never 0, so it can divide, and part smoothstep's
// edges. A macro, because vertex shaders have no derivatives.
#define perPixel(value) max(fwidth(value), 1e-6)
#endif
