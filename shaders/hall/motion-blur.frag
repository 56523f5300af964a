// Smears each pixel along its path. What it shows is taken to lie on the row of cabinets, at y = 0.
uniform sampler2D source;
uniform mat4 fromClip;
uniform mat4 toLastClip;
uniform vec3 eye;
// The distance between taps, in frames of motion.
uniform float spacing;
uniform float gain;
// Nothing is taken to be further away than this.
uniform float furthest;
varying vec2 vUv;

void main() {
  vec2 now = vUv * 2.0 - 1.0;
  vec4 ahead = fromClip * vec4(now, 0.0, 1.0);
  vec3 ray = normalize(ahead.xyz / ahead.w - eye);
  vec4 last = toLastClip * vec4(eye + ray * clamp(-eye.y / max(ray.y, 0.01), 0.5, furthest), 1.0);
  vec2 stride = (last.xy / last.w - now) * 0.5 * spacing;
  vec3 sum = vec3(0.0);
  for (float tap = -1.0; tap <= 1.0; tap++) sum += min(texture2D(source, vUv + stride * tap).rgb, 2.0);
  gl_FragColor = vec4(sum / 3.0 * gain, 1.0);
}
