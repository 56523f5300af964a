// Tinted plastic with arrows that run up it. u goes across, and v counts the arrows.
uniform vec3 tint;
uniform float time;
uniform float excitement;
varying vec2 vUv;
varying vec3 vPosition;
varying vec3 vNormal;

void main() {
  vec3 toEye = normalize(cameraPosition - vPosition);
  vec3 normal = normalize(vNormal);
  normal *= sign(dot(normal, toEye));
  float across = abs(vUv.x - 0.5) * 2.0;

  float along = vUv.y + across * 0.9;
  float stripe = 1.0 - smoothstep(0.09, 0.14, abs(fract(along) - 0.5));
  float arrow = stripe * (1.0 - smoothstep(0.36, 0.42, across));
  float chase = fract(floor(along) / 6.0 - time * 0.9);
  float walls = smoothstep(0.55, 1.0, across);

  vec3 colour = tint * (0.16 + 0.55 * walls + 0.8 * excitement);
  colour += tint * arrow * (0.7 + 5.0 * chase * chase * chase + 4.0 * excitement);
  colour += studio(reflect(-toEye, normal), 0.1) * (0.1 + fresnel(normal, toEye));
  gl_FragColor = vec4(colour, 0.5 + 0.2 * walls + 0.3 * arrow);
}
