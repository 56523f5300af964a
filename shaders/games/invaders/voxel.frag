// Faces are merged across many voxels, so each voxel's own shade, seams and scorching are drawn here.
varying vec3 vColour;
varying vec2 vGrid;
#ifndef IS_SIMPLE
varying vec3 vPosition;
varying vec3 vNormal;
varying vec4 vTint;
varying vec4 vEdges;
varying vec3 vHaze;
#elif defined(IS_MODEL)
varying float vWear;
#endif

// Wear chars voxels in patches, and the first to go are left as embers.
vec3 worn(vec3 colour, float wear, float luck) {
  float depth = wear - 0.75 * fract(dot(floor(vGrid / 3.0), vec2(0.618, 0.347)) * 1.7) - 0.25 * luck;
  vec3 burnt = luck > 0.88 && depth > 0.12 ? vec3(1.3, 0.22, 0.01) : colour * 0.1 + 0.006;
  return depth > 0.0 ? burnt : colour;
}

void main() {
  vec2 cell = floor(vGrid);
#ifdef IS_SIMPLE
  float luck = fract(dot(cell, vec2(0.7549, 0.5698)));
  vec3 colour = vColour * (0.92 + 0.2 * luck);
#ifdef IS_MODEL
  colour = worn(colour, vWear, luck);
#endif
  gl_FragColor = vec4(colour, 1.0);
#else
  float luck = hash21(cell);
  // Seams and bright edges fade out where a voxel is only a few pixels wide.
  float pixel = max(perPixel(vGrid.x), perPixel(vGrid.y));
  float detail = 1.0 - smoothstep(0.2, 0.55, pixel);
  float width = 0.1 + pixel * 0.7;
  vec2 inset = 0.5 - abs(vGrid - cell - 0.5);
  float edge = 1.0 - smoothstep(0.0, width, min(min(vEdges.x, vEdges.y), min(vEdges.z, vEdges.w)));
  float seam = (1.0 - smoothstep(0.0, width, min(inset.x, inset.y))) * (1.0 - edge);
  // Multisampling reads varyings beyond a thin face, where they can be negative.
  vec3 colour = max(vColour + vTint.rgb * pointLight(vPosition, vNormal), 0.0);
#ifdef IS_MODEL
  colour = worn(colour, vTint.w, luck);
#endif
  colour *= (0.88 + 0.24 * luck) * (1.0 + (0.6 * edge - 0.3 * seam) * detail);
  gl_FragColor = vec4(colour + max(vHaze, 0.0), 1.0);
#endif
}
