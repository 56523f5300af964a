// The bell squeezes, the animal lifts, and the beat runs down its tentacles.
uniform float time;
// Its place and size.
attribute vec4 home;
// Its colour, and its own phase.
attribute vec4 look;
// Red is how brightly this point shines.
attribute vec4 growth;
varying vec3 vTint;
varying float vFacing;

void main() {
  float beat = time * 1.7 + look.w;
  float below = max(-position.y, 0.0);
  vec3 point = position;
  point.xz *= 1.0 + 0.13 * sin(beat + position.y * 1.6) * (1.0 - smoothstep(0.0, 0.8, position.y));
  point.x += sin(beat * 0.7 - below * 2.1 + position.z * 5.0) * 0.09 * below;
  float lean = 0.3 * sin(time * 0.13 + look.w);
  point.xy = mat2(cos(lean), sin(lean), -sin(lean), cos(lean)) * point.xy;
  vec3 drift = vec3(cos(time * 0.13 + look.w), 1.4 * sin(time * 0.09 + look.w * 2.0), 0.0);
  vec3 world = home.xyz + drift + (point + vec3(0.0, -0.12 * cos(beat), 0.0)) * home.w;
  vFacing = dot(normal, normalize(cameraPosition - world));
  vTint = look.rgb * growth.r;
  gl_Position = projectionMatrix * viewMatrix * vec4(world, 1.0);
}
