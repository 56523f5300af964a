void main() {
  vec3 ray = normalize(vPosition - cameraPosition);
  vec2 place = skyMap(ray);
  vec3 colour = air(ray) + stars(place, 0.003) * clamp(ray.y * 2.0 - 0.2, 0.0, 0.6);
  colour += vec3(2.2, 0.9, 0.2) * step(distance(squared(place, 380.0), skyMap(SUN)), 0.021);
  gl_FragColor = vec4(colour, 1.0);
}
