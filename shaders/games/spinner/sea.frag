// Open water in every direction, with the surface overhead and the sun's shafts.
varying vec3 vPosition;

void main() {
  vec3 ray = normalize(vPosition - cameraPosition);
  vec2 surface = ray.xz / (max(ray.y, 0.0) + 0.12) * 13.0;
  float glitter = caustics(surface) * smoothstep(0.08, 0.26, ray.y);
  gl_FragColor = vec4(seaColour(ray) * (1.0 + glitter * 1.4) + waterLight * vec3(glitter * 0.03), 1.0);
}
