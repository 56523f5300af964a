#ifndef LIGHT_MAP_GLSL
#define LIGHT_MAP_GLSL
// The light that a scene's lamps cast on the ground, looked up by position.
uniform sampler2D lightMap;
// The corner of the lit area, and its size.
uniform vec4 lightArea;

vec2 groundUv(vec2 position) {
  return (position - lightArea.xy) / lightArea.zw;
}

vec3 lampLight(vec2 position) {
  return textureLod(lightMap, groundUv(position), 0.0).rgb;
}
#endif
