// Unlit, an insert is dark glass. Lit, its print is richest at the rim and hottest over the bulb.
uniform float unlitShare;
varying vec2 vUv;
varying vec3 vPosition;
varying vec3 vFinish;

void main() {
  vec3 ink = painted(vUv);
  vec2 open = textureLod(floorLight, groundUv(vPosition.xy), 0.0).rg;
  float core = min(ink.r, min(ink.g, ink.b));
  vec3 rich = ink * ink / max(max(ink.r, max(ink.g, ink.b)), 1e-4);
  vec3 unlit = ink * (keyLight(vPosition.xy) * open.g + roomColour) * open.r * unlitShare;
  gl_FragColor = vec4(unlit + rich * vFinish.z * (0.7 + 6.0 * core * core), 1.0);
}
