// A tower of the skyline: lit windows, in haze that thickens with distance and toward the streets.
uniform vec3 air;
varying vec3 vPosition;
centroid varying vec3 vNormal;
varying vec3 vTint;

void main() {
  float away = length(vPosition.xy);
  vec2 grid = vec2(vPosition.x + vPosition.y, vPosition.z) * vec2(1.9, 1.45);
  vec2 pixel = perPixel(grid);
  vec2 within = clamp((vec2(0.27, 0.25) - abs(fract(grid) - 0.5)) / pixel + 0.5, 0.0, 1.0);
  float own = hash21(floor(grid));
  float isWall = step(abs(vNormal.z), 0.5);
  float lit = smoothstep(0.6, 1.0, own) * within.x * within.y * isWall;
  vec3 colour = vec3(0.006, 0.008, 0.024) * (1.0 + 0.7 * vNormal.x + 1.2 * vNormal.z) + vTint * lit * 0.6;
  // The sine of the angle below the camera's level.
  float below = (cameraPosition.z - vPosition.z) / distance(cameraPosition, vPosition);
  float haze = smoothstep(25.0, 150.0, away) * 0.7 + smoothstep(0.38, 0.5, below) * 0.2;
  gl_FragColor = vec4(mix(colour, air * 0.17 + vec3(0.005, 0.008, 0.04), haze), 1.0);
}
