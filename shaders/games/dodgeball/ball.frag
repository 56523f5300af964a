// Red rubber with printed bands and a star, inked at its edge. Without red-green vision the rubber
// is the colour of the wood, and it is the print and the ink that stand off it.
varying vec3 vPosition;
varying vec3 vNormal;
varying vec3 vOnBall;
varying float vChill;

const vec3 RUBBER = vec3(0.62, 0.005, 0.014);
const vec3 PRINT = vec3(1.9, 1.7, 1.5);
const vec3 TO_LAMPS = vec3(-0.3, -0.2, 0.93);

void main() {
  vec3 normal = normalize(vNormal);
  vec3 onBall = normalize(vOnBall);
  vec3 toEye = normalize(cameraPosition - vPosition);
  float pixel = length(perPixel(normal));
  float band = 1.0 - smoothstep(-pixel, pixel, (abs(abs(onBall.y) - 0.58) - 0.06) * 2.0);
  float tip = abs(fract(angleOf(onBall.xy) * 5.0 / 6.283) - 0.5);
  float star = smoothstep(-pixel, pixel, (0.11 / (0.27 + tip) - length(onBall.xy)) * 2.0);
  vec3 albedo = mix(RUBBER, PRINT, max(band, star));

  float light = dot(normal, TO_LAMPS) * 0.5 + 0.5;
  vec3 colour = albedo * (0.08 + 1.05 * light * light * light + 0.3 * max(-normal.z, 0.0));
  colour += vec3(1.0, 0.75, 0.7) * 1.1 * pow(max(dot(normal, normalize(TO_LAMPS + toEye)), 0.0), 70.0);
  float facing = dot(normal, toEye);
  colour = mix(colour, vec3(0.5, 1.1, 1.8), vChill * (1.0 - smoothstep(0.35, 0.7, facing)));
  gl_FragColor = vec4(colour * mix(0.03, 1.0, smoothstep(0.32, 0.48, facing)), 1.0);
#ifdef IS_HIDDEN
  gl_FragColor.a = 0.5;
#endif
}
