// Clear moulded plastic: little face on, and all edges and highlights. A steel flap leads onto it, and
// small lamps run up it. u goes across, and v counts the lamps.
uniform float time;
varying vec2 vUv;
varying vec3 vPosition;
centroid varying vec3 vNormal;
varying vec3 vTint;
varying vec3 vFinish;

void main() {
  vec3 toEye = normalize(cameraPosition - vPosition);
  vec3 normal = normalize(vNormal);
  normal *= sign(dot(normal, toEye));
  float excitement = vFinish.z;
  float across = min(abs(vUv.x - 0.5) * 2.0, 1.0);
  float grazing = fresnel(normal, toEye);
  float walls = smoothstep(0.4, 0.7, across);
  float bend = strip(across - 0.52, 0.035, perPixel(across) + 0.01);
  vec3 colour = vTint * (0.03 + 0.16 * walls * across * across + 0.5 * bend + 0.3 * grazing + 0.4 * excitement);
#ifndef IS_SIMPLE
  vec3 ray = reflect(-toEye, normal);
  colour += ceilingSeen(ray, 0.06) * (0.02 + 0.3 * walls * (0.4 + grazing));
  // Its walls draw the bulbs below out into upright streaks.
  float streak = smoothstep(0.85, 1.0, sin(ray.x * 7.0 + ray.y * 5.0 + vUv.y * 1.1));
  colour += (0.2 + 0.6 * vTint) * streak * (walls * across + bend);
#endif

  float along = vUv.y + across * 1.3;
  float arrow = strip(fract(along) - 0.5, 0.085, perPixel(vUv.y)) * (1.0 - smoothstep(0.2, 0.23, across));
  float chase = fract(floor(along) / 6.0 - time * 0.9);
  chase *= chase * chase;
  colour += vTint * arrow * (0.4 + 4.0 * chase * chase + 4.0 * excitement);

  float flap = (1.0 - smoothstep(1.05, 1.08, vUv.y)) * (1.0 - walls);
  float rivet = 1.0 - smoothstep(0.07, 0.1, length(vec2((across - 0.24) * 2.4, vUv.y - 0.85)));
  float steel = 0.07 + 0.26 * (1.0 - smoothstep(0.0, 0.45, abs(vUv.y - 0.7 + vUv.x * 0.5))) + 0.6 * rivet;
  gl_FragColor = mix(vec4(colour, 0.55 + 0.2 * walls + 0.25 * grazing), vec4(steel + vTint * 0.03, 1.0), flap);
}
