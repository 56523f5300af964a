// The room is dim, so its parts need no more than a little light from above and their own glow.
varying vec2 vUv;
varying vec3 vPosition;
centroid varying vec3 vNormal;
varying vec3 vTint;
varying vec3 vFinish;

const vec3 HAZE = vec3(0.008, 0.008, 0.016);

void main() {
#ifdef IS_PLAYFIELD
  // A neighbour borrows this table's paint, in other colours, and its bulbs.
  vec3 paint = textureLod(art, vUv, 4.0).rgb;
  vec4 baked = textureLod(floorLight, vUv, 0.0);
  vec3 colour = (mix(paint.brg, paint, 0.45) + 0.03) * vTint * (bulbLight(baked) * 0.1 + baked.g * 0.3);
#else
  vec3 colour = vTint * painted(vUv) * (vec3(0.2, 0.22, 0.3) * (0.6 + 0.4 * vNormal.z) + vFinish.z);
#endif
  gl_FragColor = vec4(mix(colour, HAZE, smoothstep(900.0, 4200.0, length(vPosition.xy))), 1.0);
}
