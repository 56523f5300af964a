// Follows a material's own two shaders, which vertex-shading.ts has made into functions.
#ifdef HAS_MAP
varying vec2 vMapUv;
#endif

void main() {
  placeVertex();
  shadeVertex();
#ifdef HAS_MAP
  vMapUv = uv;
#endif
}
