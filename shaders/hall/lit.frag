// A dark room: parts are lit by the light map's pools, and printed ones by the lamps behind them.
varying vec2 vUv;
varying vec3 vPosition;
centroid varying vec3 vNormal;
varying vec3 vTint;
varying vec3 vFinish;

const vec3 TO_SPOTS = vec3(-0.3, -0.6, 0.74);

void main() {
  float metalness = vFinish.x;
  vec3 albedo = vTint * painted(vUv);
  vec3 normal = normalize(vNormal) * (gl_FrontFacing ? 1.0 : -1.0);
  vec3 toEye = normalize(cameraPosition - vPosition);
  vec3 lamps = lampLight(vPosition.xy + normal.xy * 0.45);
  vec3 light = vec3(0.06, 0.05, 0.11) + lamps * (0.2 + 0.5 * exp(-vPosition.z * 1.2));
  light += (0.24 + lamps * 0.25) * max(dot(normal, TO_SPOTS), 0.0) * smoothstep(0.2, 1.6, vPosition.z);
  light += WARM * 0.9 * spotlightAt(vPosition) * max(dot(normal, TO_SPOTS), 0.0) * smoothstep(0.0, 0.9, vPosition.z);
  vec3 room = studio(reflect(-toEye, normal), vFinish.y);
  float gloss = (0.012 + 0.2 * fresnel(normal, toEye)) * (1.0 - vFinish.y);
  vec3 colour = albedo * light + room * mix(vec3(gloss), albedo * 0.55, metalness);
  // Neon is white-hot where it faces the eye.
  float core = pow(max(dot(normal, toEye), 0.0), 8.0) * smoothstep(7.0, 14.0, vFinish.z);
  colour += albedo * vFinish.z + core * 0.55;
  gl_FragColor = vec4(hazed(colour, vPosition), 1.0);
}
