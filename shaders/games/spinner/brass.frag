// Old brass under water, with lamps set into it. It takes a MeshBatch's finishes.
varying vec3 vPosition;
centroid varying vec3 vNormal;
varying vec3 vTint;
varying vec3 vFinish;

const vec3 TO_LAMP = vec3(-0.42, 0.56, 0.71);
const vec3 LAMP = vec3(1.0, 0.86, 0.66);
const vec3 VERDIGRIS = vec3(0.02, 0.11, 0.1);

// What the metal mirrors: the bright surface above, a warm lamp in front, and blue from the side.
vec3 surroundings(vec3 ray, float roughness) {
  vec3 light = mix(vec3(0.012, 0.02, 0.04), vec3(0.3, 0.6, 0.95), smoothstep(0.3, 1.0, ray.y));
  float lamp = distance(ray, TO_LAMP);
  light += LAMP * (0.42 * gaussian(lamp, 0.8) + 1.2 * gaussian(lamp, 0.1 + roughness * 0.7) / (0.08 + roughness));
  light += LAMP * 0.55 * gaussian(distance(ray, vec3(0.62, -0.42, 0.66)), 0.3);
  return light + vec3(0.05, 0.55, 1.8) * gaussian(distance(ray, vec3(0.93, 0.1, -0.35)), 0.5);
}

void main() {
  vec3 normal = normalize(vNormal);
  vec3 toEye = normalize(cameraPosition - vPosition);
  vec2 place = vPosition.xy + vPosition.z * vec2(0.6, 0.8);
  vec2 wear = texture2D(ripples, place * 0.13).gb;
  float patina = smoothstep(0.55, 0.8, wear.x * 0.6 + wear.y * 0.5) * vFinish.x * 0.55;
  vec3 albedo = mix(vTint * (0.8 + 0.4 * wear.y), VERDIGRIS, patina);

  vec3 mirrored = surroundings(reflect(-toEye, normal), vFinish.y + patina * 0.4);
  float gloss = 0.04 + 0.3 * fresnel(normal, toEye);
  vec3 colour = mirrored * mix(vec3(gloss), albedo, vFinish.x);
  vec3 light = LAMP * 0.09 * max(dot(normal, TO_LAMP), 0.0) + lampLight(vPosition.xy + normal.xy * 0.3);
  light += waterLight * vec3(0.55, 0.9, 1.3) * caustics(place) * (0.15 + 0.7 * max(normal.y, 0.0));
  colour = (colour + albedo * light) * 0.62 + ALARM_RED * alarm(vPosition.xy, 0.5) * 0.7;

  // What stands behind the play sinks into the dark, so that it is not taken for a part of it.
  colour = mix(colour * vec3(0.42, 0.46, 0.6), colour, smoothstep(-3.0, -0.3, vPosition.z));
  float facing = max(dot(normal, toEye), 0.0);
  colour += vTint * vFinish.z * (0.14 + 0.86 * pow(facing, 6.0));
  gl_FragColor = vec4(fogged(colour, vPosition), 1.0);
}
