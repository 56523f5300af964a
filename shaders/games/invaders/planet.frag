// A ringed giant, shaded as a ball on a square. The output is premultiplied.
varying vec2 vUv;
varying vec3 vPosition;

const vec3 TO_SUN = vec3(0.79, 0.53, 0.31);

void main() {
  vec2 place = turn(-0.38) * (vUv - 0.5) * 4.2;
  float radius = length(place);
  vec3 normal = vec3(place, sqrt(max(1.0 - radius * radius, 0.0)));
  float sun = dot(normal, TO_SUN);
  float swirl = valueNoise(place * vec2(4.0, 9.0) + vec2(time * 0.03, 0.0));
  float bands = clouds(vec2((place.y + normal.z * 0.2) * 8.0 + swirl * 0.7, place.x * 0.5));
  vec3 globe = mix(vec3(0.09, 0.045, 0.3), vec3(0.75, 0.33, 0.32), smoothstep(0.3, 0.7, bands));
  globe *= 0.08 + 0.75 * smoothstep(-0.5, 1.0, sun);
  globe += vec3(0.2, 0.3, 0.9) * pow(max(1.0 - normal.z, 0.0), 3.0) * (0.15 + max(sun + 0.3, 0.0));

  float cover = 1.0 - smoothstep(1.0 - perPixel(radius) * 1.5, 1.0, radius);
  vec3 air = vec3(0.08, 0.09, 0.34) * exp(-abs(radius - 1.0) * 11.0) * 0.45;
  vec4 colour = mix(vec4(air, 0.0), vec4(globe, 1.0), cover);
  float orbit = length(place * vec2(1.0, 4.6));
  float ring = smoothstep(1.25, 1.3, orbit) * (1.0 - smoothstep(1.85, 1.92, orbit));
  ring *= (0.25 + 0.65 * valueNoise(vec2(orbit * 20.0, 0.0))) * (place.y < 0.0 ? 1.0 : 1.0 - cover);
  vec3 dust = vec3(0.4, 0.27, 0.45) * (0.1 + 0.8 * smoothstep(-1.5, 1.0, place.x));
  float clearAir = smoothstep(0.0, 0.13, normalize(vPosition - cameraPosition).y);
  gl_FragColor = mix(colour, vec4(dust, 1.0), ring) * clearAir;
}
