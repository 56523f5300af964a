// Warnings, rays and walls, in squares like the voxels. A ray's light ends where its harm does.
uniform float time;
varying vec4 vAt;
varying vec4 vInk;
varying vec2 vForm;

const float CELL = 0.16;

void main() {
  float inset = vAt.y - abs(vAt.x);
  float inside = smoothstep(-0.02, 0.02, inset);
  float spill = max(1.0 + min(inset, 0.0) / MARGIN, 0.0);
  vec2 cell = floor(vAt.xz / CELL + 0.5) * CELL;
  float progress = vForm.y;
  // Its own colour, white, and how much it darkens what is behind.
  vec3 mixture;
  if (vForm.x < WARNING + 0.5) {
    float rails = inside * (1.0 - smoothstep(0.06, 0.1, inset));
    float arrows = step(0.72, fract((cell.y - abs(cell.x)) * 0.6 + time * 1.5));
    float filled = step(1.0 - progress, vAt.w);
    mixture = vec3(rails * 1.5 + inside * (0.04 + 0.1 * filled + 0.22 * arrows), rails * (0.12 + 0.2 * filled), inside * 0.35);
  } else if (vForm.x < BEAM + 0.5) {
    float streaks = hash21(vec2(cell.x, floor(cell.y * 0.5 + time * 14.0 + 9.0 * hash21(cell.xx))));
    float core = step(abs(cell.x), vAt.y * (0.5 - 0.35 * progress) * (0.75 + 0.5 * streaks));
    mixture = vec3(inside * (1.3 + 0.5 * streaks) + 0.3 * spill * spill, inside * core * 1.6, inside * 0.9);
  } else if (vForm.x < LIGHTNING + 0.5) {
    float seed = vInk.w + floor(progress * 2.0);
    float bend = cell.y * 0.8;
    vec2 forks = vec2(valueNoise(vec2(bend, seed)), valueNoise(vec2(bend * 1.7, seed + 9.0))) * 2.0 - 1.0;
    vec2 away = abs(cell.x - forks * vAt.y);
    float bolt = max(step(away.x, 0.2), 0.6 * step(away.y, 0.09));
    mixture = vec3(inside * (0.6 + 2.0 * bolt) + 0.25 * spill * spill, inside * bolt * 2.4, inside * 0.7);
  } else {
    // A wall is a dotted line, which a blow brightens around the height `progress`.
    float dots = inside * step(fract(vAt.z / 0.6), 0.3);
    float blow = vInk.w * max(1.0 - abs(vAt.z - progress) / 3.0, 0.0);
    mixture = vec3(dots * (0.5 - 0.36 * vAt.w) + blow * (2.0 * inside + 0.5 * spill * spill), 0.0, 0.0);
  }
  gl_FragColor = vec4(vInk.rgb * mixture.x + mixture.y, mixture.z);
}
