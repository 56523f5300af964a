// Follows surface.vert. The baked light changes slowly over a part, so it is looked up at the vertices.
// What a part gives off and scatters, what it mirrors of the playfield, and how much of the ceiling it sees.
centroid varying vec3 vScattered;
centroid varying vec4 vSeen;

void main() {
  placeSurface();
  vec3 facing = normalize(vNormal + 1e-6);
  vec3 ray = reflect(normalize(vPosition - cameraPosition), facing);
  float height = abs(vPosition.z);

  // A side takes the light of the ground beside it, and comes out of that shadow as it rises.
  vec2 beside = vPosition.xy + facing.xy * 6.0;
  vec4 baked = textureLod(floorLight, groundUv(beside), 0.0);
  vec2 open = mix(baked.rg, textureLod(deckLight, groundUv(beside), 0.0).rg, smoothstep(3.0, 14.0, height));
  open = mix(open, vec2(1.0), 0.15 + 0.85 * smoothstep(18.0, 28.0, height));
  vec3 warm = bulbLight(baked);
  vec3 near = warm / (1.0 + 0.4 * warm.r) * (0.55 - 0.45 * max(facing.z, 0.0)) + lampLight(beside) * 0.22;
  near /= 1.0 + height * height / 600.0;

  vec3 key = keyLight(vPosition.xy);
  // The player's side gets a little of the lamp too, or all that faces the camera would be dark.
  vec3 light = key * (open.g * max(dot(facing, TO_KEY), 0.0) + 0.3 * open.r * max(-facing.y, 0.0)) + near;
  vScattered = (light + roomColour * open.r * (0.65 + 0.35 * facing.z)) * (1.0 - vFinish.x) + vFinish.z;
  vec2 ground = vPosition.xy + ray.xy * (6.0 + min(height, 40.0)) / max(-ray.z, 0.3);
  // Only a hint of the paint's colour, or steel would look like the plastic beside it.
  vec3 below = (textureLod(art, groundUv(ground), 4.0).rgb * 0.35 + 0.07) * (key * open.g + near) + near * 0.25;
  vSeen = vec4(mix(below, vec3(0.03), smoothstep(70.0, 120.0, height)), open.r * (0.6 + 0.2 * key.g));
}
