// Rock, coral and weed, lit from the surface and by the tank's lamps.
varying vec3 vPosition;
centroid varying vec3 vNormal;
centroid varying vec3 vTint;

const vec3 TANK_LAMP = vec3(0.0, -1.0, 8.0);

void main() {
  vec3 toEye = normalize(cameraPosition - vPosition);
  vec3 normal = normalize(vNormal) * (gl_FrontFacing ? 1.0 : -1.0);
  float sun = max(dot(normal, TO_SUN), 0.0);
  vec3 toTank = TANK_LAMP - vPosition;
  float spill = max(dot(normal, normalize(toTank)), 0.0) * exp(-length(toTank) * 0.05);
  vec2 place = vPosition.xz + vPosition.y * vec2(0.3, -0.8);
  float grain = 0.45 + 0.7 * texture2D(ripples, place * 0.13).b + 0.4 * texture2D(ripples, place * 0.37).r;

  vec3 albedo = min(vTint, 1.0) * grain;
  vec3 daylight = vec3(0.03, 0.07, 0.15) + vec3(0.34, 0.56, 0.62) * sun * sun;
  daylight += SUNLIGHT * caustics(place * 1.3) * sun * sun * 1.7;
  vec3 colour = albedo * (waterLight * daylight + vec3(0.5, 0.38, 0.3) * spill * (0.25 + spill));
  colour += waterLight * vec3(0.01, 0.13, 0.2) * sqrt(fresnel(normal, toEye)) * (0.06 + 0.6 * sun);
  // The seabed stays far quieter than the bubbles, and more so the further it is from the tank.
  colour *= 0.9 - 0.3 * smoothstep(11.0, 20.0, abs(vPosition.x));
  gl_FragColor = vec4(fogged(colour + 0.55 * max(vTint - 1.0, 0.0), vPosition), 1.0);
}
