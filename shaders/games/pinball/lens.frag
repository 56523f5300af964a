// Unlit, an insert is dark glass. Lit, its print is richest at the rim and hottest over the bulb.
// How much of its print shows while it is unlit, and how pale its black lettering then is.
uniform vec2 unlitShares;
varying vec2 vUv;
varying vec3 vPosition;
varying vec3 vTint;
varying vec3 vFinish;

void main() {
  vec3 ink = painted(vUv);
  vec2 open = textureLod(floorLight, groundUv(vPosition.xy), 0.0).rg;
  float core = min(ink.r, min(ink.g, ink.b));
  float brightest = max(max(ink.r, max(ink.g, ink.b)), 1e-4);
  vec3 rich = ink * ink / brightest;
  float lettering = 1.0 - min(brightest / (0.3 * max(vTint.r, max(vTint.g, vTint.b)) + 1e-4), 1.0);
  vec3 pale = (0.6 * bulbColour + 0.4 * vTint) * lettering * max(1.0 - vFinish.z, 0.0);
  vec3 unlit = (ink * unlitShares.x + pale * unlitShares.y) * (keyLight(vPosition.xy) * open.g + roomColour) * open.r;
  gl_FragColor = vec4(unlit + rich * vFinish.z * (0.7 + 6.0 * core * core), 1.0);
}
