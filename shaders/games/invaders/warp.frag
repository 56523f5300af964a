// The streaks in the sky while a wave warps in.
// 1 at the height of a warp-in.
uniform float warp;
varying vec3 vPosition;

const vec2 WARP_POINT = vec2(0.0, 0.3);

vec3 warpStreaks(vec2 place) {
  vec2 offset = place - WARP_POINT;
  float span = length(offset);
  float spoke = angleOf(offset.yx) * 40.0;
  float streak = pow(valueNoise(vec2(spoke, span * 3.0 - time * 2.5)), 7.0);
  return vec3(0.35, 0.2, 1.2) * (streak * smoothstep(0.02, 0.2, span) + 0.25 * gaussian(span, 0.13));
}

void main() {
  vec3 ray = normalize(vPosition - cameraPosition);
  vec2 place = vec2(angleOf(vec2(-ray.z, ray.x)), ray.y);
  gl_FragColor = vec4(warpStreaks(place) * warp * smoothstep(0.0, 0.1, ray.y), 1.0);
}
