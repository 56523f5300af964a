// A printed sheet. It shines only where there is a bulb under it, and along its cut edge.
varying vec2 vUv;
varying vec3 vPosition;
centroid varying vec3 vNormal;
varying vec3 vFinish;

void main() {
  vec3 ink = painted(vUv);
  vec4 baked = textureLod(deckLight, groundUv(vPosition.xy), 0.0);
  // One that is higher than the deck would stand in its own shadow.
  vec2 open = mix(baked.rg, vec2(1.0), smoothstep(21.0, 24.0, vPosition.z));
  vec3 key = keyLight(vPosition.xy);
  float spot = min(vFinish.z, 2.5) * 2.0 * baked.a * baked.a;
  vec3 colour = ink * (key * (0.08 + 0.66 * open.g) + roomColour) * open.r + inkGlow(ink, vPosition.xy);
  colour += spot * (ink * (0.8 + 1.4 * bulbColour) + 0.2 * spot * bulbColour);
#ifndef IS_SIMPLE
  vec3 normal = normalize(vNormal);
  float edge = 1.0 - smoothstep(0.6, 0.98, normal.z);
  colour += edge * (spot * bulbColour + 0.08 * key * open.r);
  // A tube beyond the table lies across the sheets as a soft band.
  vec3 ray = vPosition - cameraPosition;
  colour += 0.1 * open.r * panel(vec2(abs(ray.x / ray.z) - 0.8, (0.35 * ray.x + ray.y) / ray.z + 1.4), vec2(0.6, 0.1), 0.12);
#endif
  gl_FragColor = vec4(clamp(colour, 0.0, 64.0), 1.0);
}
