// Paint, plastic and metal on the table, in its baked light.
varying vec2 vUv;
varying vec3 vPosition;
centroid varying vec3 vNormal;
varying vec3 vTint;
varying vec3 vFinish;

void main() {
  float metalness = vFinish.x;
  float roughness = vFinish.y;
  vec3 albedo = vTint * painted(vUv);
  vec3 normal = normalize(vNormal);
  vec3 toEye = normalize(cameraPosition - vPosition);
  vec3 ray = reflect(-toEye, normal);
  float height = vPosition.z;

  // A side takes the light of the ground beside it, and comes out of that shadow as it rises.
  vec2 beside = vPosition.xy + normal.xy * 6.0;
  vec4 baked = textureLod(floorLight, groundUv(beside), 0.0);
  vec2 open = mix(baked.rg, textureLod(deckLight, groundUv(beside), 0.0).rg, smoothstep(3.0, 16.0, height));
  open = mix(open, vec2(1.0), 0.15 + 0.85 * smoothstep(21.0, 30.0, abs(height)));
  vec3 warm = bulbLight(baked);
  vec3 near = warm / (1.0 + 0.3 * warm.r) * (0.6 - 0.5 * max(normal.z, 0.0)) + lampLight(beside) * 0.22;
  near /= 1.0 + height * height / 700.0;

  vec3 key = keyLight(vPosition.xy);
  // The player's side gets a little of the lamp too, or all that faces the camera would be dark.
  vec3 light = key * (open.g * max(dot(normal, TO_KEY), 0.0) + 0.3 * open.r * max(-normal.y, 0.0)) + near;
  light += roomColour * open.r * (0.65 + 0.35 * normal.z);
  vec3 above = (ceilingSeen(ray, roughness) + aheadSeen(vPosition, ray, roughness)) * open.r * (0.55 + 0.2 * key.g);
  // The playfield's paint, blurred, in the light that falls beside the part.
  vec2 ground = vPosition.xy + ray.xy * min(height, 40.0) / max(-ray.z, 0.2);
  vec3 below = (textureLod(art, groundUv(ground), 2.0 + roughness * 8.0).rgb + 0.04) * (key * open.g + near);
  float edge = 0.03 + roughness * 0.4;
  vec3 seen = mix(below, above, smoothstep(-edge, edge, ray.z)) + near * 1.1 * (1.0 - smoothstep(0.0, 0.6, abs(ray.z)));
  // A highlight far above white turns a thin wire into a row of sparks.
  seen /= 1.0 + metalness * 0.3 * seen.g;
  float gloss = clearCoat(normal, toEye) * (1.0 - roughness) * (1.0 - roughness);
  vec3 colour = albedo * (light * (1.0 - metalness) + vFinish.z) + seen * mix(vec3(gloss), albedo, metalness);
  // On a triangle seen edge-on, multisampling reads the inputs far outside their range.
  gl_FragColor = vec4(clamp(colour, 0.0, 64.0), 1.0);
}
