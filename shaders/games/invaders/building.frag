varying vec3 vPosition;
varying vec3 vLocal;
varying vec3 vFace;
varying vec4 vSize;
varying vec2 vHarm;

const vec3 FIRE = vec3(1.0, 0.16, 0.015);
const vec3 WARM = vec3(1.2, 0.62, 0.2);
const vec3 COOL = vec3(0.25, 0.65, 1.1);

// How much of a pixel lit windows cover. Where they are too small to see, it is their average,
// because far ones would otherwise shimmer.
float litWindows(vec2 grid, float id, float share, float salt) {
  vec2 pixel = perPixel(grid);
  vec2 halfPane = vec2(id > 0.75 ? 0.44 : 0.27, 0.22);
  vec2 pane = 1.0 - smoothstep(halfPane - pixel * 0.6, halfPane + pixel * 0.6, abs(fract(grid) - 0.5));
  vec2 cell = floor(grid) + salt;
  float isLit = step(hash21(cell), share * (0.4 + 1.2 * hash21(cell.yy)));
  float sharp = pane.x * pane.y * isLit * (0.3 + hash21(cell + 40.0));
  float average = halfPane.x * halfPane.y * 3.2 * share;
  return mix(sharp, average, smoothstep(0.35, 0.75, max(pixel.x, pixel.y)));
}

void main() {
  vec4 size = round(vSize) / 1024.0;
  vec3 face = round(vFace);
  float id = size.w;
  float lost = clamp(vHarm.x, 0.0, 1.0);
  float depth = max(-vPosition.z, 0.0);
  float isWall = (1.0 - step(0.5, face.y)) * step(0.4, size.x);
  // Darker behind the play, so that bombs and shots stand out.
  float loudness = mix(0.2, 1.0, smoothstep(0.3, 0.5, abs(vPosition.x) / (depth + EYE_DISTANCE)));
  float rise = vLocal.y / max(size.y, 1e-3);
  vec3 colour = vec3(0.006, 0.011, 0.036) * (0.6 + id) * (0.5 + face.y * 2.0 + face.x * 0.45 + rise * 1.1);

  // Far towers have larger windows, so that they still read as windows.
  float pitch = 0.2 + 0.1 * id + (size.x > 3.0 ? size.x * 0.06 : 0.0);
  vec2 grid = vec2(abs(face.x) > 0.5 ? vLocal.z : vLocal.x, vLocal.y) / vec2(pitch, pitch * 1.45);
  float power = (1.0 - lost) * (1.0 - smoothstep(0.0, 0.05, lost - fract(id * 7.0) * 0.95));
  float salt = floor(id * 311.0) + face.x * 7.0;
  float belowRoof = step(vLocal.y, size.y - pitch * 1.2);
  colour += litWindows(grid, id, (0.12 + 0.4 * fract(id * 3.0)) * power, salt) * isWall * belowRoof * loudness * (id > 0.6 ? COOL : WARM);
  float crown = (1.0 - belowRoof) * step(size.y - pitch * 0.45, vLocal.y) * step(0.86, fract(id * 13.0));
  colour += crown * isWall * power * loudness * mix(vec3(0.1, 0.9, 1.5), vec3(0.7, 0.25, 1.6), step(0.5, id));
  colour += vec3(0.16, 0.06, 0.04) * exp(-vLocal.y * 0.45) * isWall * (1.0 - lost);

  float flicker = 0.75 + 0.25 * sin(time * 9.0 + id * 40.0) * sin(time * 5.3 + id * 17.0);
  float heat = sqrt(lost) * flicker * (0.25 + fract(id * 5.0));
  colour += FIRE * heat * 0.1 * exp(-rise * 3.0);
#ifndef IS_SIMPLE
  colour += FIRE * heat * litWindows(grid, id, 0.1 * lost, salt + 3.0) * isWall * 2.4;
#endif
  colour += vec3(1.0, 0.45, 0.15) * vHarm.y * exp(-depth * 0.03) * (0.15 + 0.5 * face.y + 0.3 * rise);
  float haze = (1.0 - exp(-depth * 0.0034)) * (0.45 + 0.55 * exp(-vLocal.y * 0.06));
  gl_FragColor = vec4(mix(colour, hazeColour(), haze), 1.0);
}
