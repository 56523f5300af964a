varying vec2 vShape;
varying vec3 vPosition;

void main() {
  float across = vShape.x;
  float freshness = max(vShape.y, 0.0);
  float streaks = pow(valueNoise(vec2(freshness * 4.0 + time * 6.0, across * 9.0)), 3.0);
  vec3 body = mix(vec3(1.0, 0.17, 0.01), vec3(0.35, 0.18, 0.03), power);
  vec3 colour = body * (gaussian(across, 0.6) * 0.45 + streaks * 0.3 * (1.0 - across * across));
  colour += vec3(2.6, 0.9, 0.14) * gaussian(abs(across) - 0.6, 0.08) * (1.0 - power);
  gl_FragColor = vec4(colour * pow(max(freshness, 0.0), 1.4) * smoothstep(0.0, 0.1, inset(vPosition.xy)), 1.0);
}
