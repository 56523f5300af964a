// A column of light, with streaks that rise in it.
varying vec2 vUv;
varying vec3 vNormal;
varying vec3 vTint;

void main() {
  float streaks = pow(valueNoise(vec2(vUv.x * 44.0, vUv.y * 1.5 - time * 2.0)), 3.0);
  float middle = smoothstep(0.0, 0.6, abs(normalize(vNormal).y));
  float fade = pow(max(1.0 - vUv.y, 0.0), 1.6) * smoothstep(0.0, 0.15, vUv.y);
  gl_FragColor = vec4(vTint * fade * middle * (0.16 + 0.8 * streaks), 1.0);
}
