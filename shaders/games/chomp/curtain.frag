// The light that rises from each edge. It flares at both ends of a crossing.
uniform vec4 pieces[PIECE_COUNT];
uniform vec3 glows[PIECE_COUNT];
varying vec2 vUv;
varying vec3 vPosition;

void main() {
  float along = vPosition.x + vPosition.y;
  float fade = max(1.0 - vUv.y, 0.0);
  float flames = pow(valueNoise(vec2(along * 5.0, vUv.y * 1.2 - time * 1.5)), 3.0);
  float mesh = gaussian(fromCellWall(inHoneycomb(vec2(along, vPosition.z - time * 0.3) * 1.7)), 0.06);
  vec3 portal = portalColour(vPosition.xy);
  vec3 colour = portal * (pow(max(fade, 0.0), 7.0) * 0.6 + fade * fade * (flames * 0.9 + mesh * 0.16));
  for (int index = 0; index < PIECE_COUNT; index++) {
    float nearness = gaussian(length(wrapped(vPosition.xy - pieces[index].xy)), 1.7);
    colour += (portal * length(glows[index]) + glows[index] * 0.5) * nearness * fade * (0.15 + mesh + flames);
  }
  gl_FragColor = vec4(colour, 1.0);
}
