centroid varying vec4 vShade;
#ifdef HAS_MAP
uniform sampler2D map;
varying vec2 vMapUv;
#endif

void main() {
  gl_FragColor = vShade;
#ifdef HAS_MAP
  gl_FragColor.rgb *= texture2D(map, vMapUv).rgb;
#endif
}
