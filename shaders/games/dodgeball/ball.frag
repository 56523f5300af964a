// Each kind of ball has its own print, and is inked at its edge. Without red-green vision red rubber
// is the colour of wood, and it is the print and the ink that stand off it.
varying vec3 vPosition;
varying vec3 vNormal;
varying vec3 vOnBall;
varying vec4 vLook;
varying vec4 vGlow;
varying float vCover;

const vec3 PRINT = vec3(1.9, 1.7, 1.5);
const vec3 TO_LAMPS = vec3(-0.3, -0.2, 0.93);

vec3 printed(vec3 onBall, float pixel) {
  int kind = int(round(vLook.x));
  vec3 folded = abs(onBall);
  if (kind == HEAVY) {
    // Eight plates, each with three studs.
    float stud = 0.3773 * (folded.x + folded.y + folded.z) + 0.4685 * max(folded.x, max(folded.y, folded.z));
    float seam = 1.0 - smoothstep(-pixel, pixel, (min(folded.x, min(folded.y, folded.z)) - 0.05) * 2.0);
    vec3 iron = mix(vec3(0.075, 0.085, 0.12) * (1.0 - 0.8 * smoothstep(0.97, 0.98, stud)), vec3(0.012), seam);
    return mix(iron, vec3(1.2, 1.25, 1.4), smoothstep(-pixel, pixel, (stud - 0.988) * 12.0));
  }
  if (kind == CURVE) {
    float swirl = sin(3.0 * angleOf(onBall.xy) + 5.0 * onBall.z);
    return mix(vec3(0.01, 0.5, 0.06), vec3(1.5, 1.9, 0.9), smoothstep(-pixel, pixel, (swirl - 0.5) * 0.4));
  }
  if (kind == BOUNCY) {
    float zigzag = abs(fract(angleOf(onBall.xy) * 5.0 / 6.283) - 0.5) - 0.25;
    float stripe = min(abs(onBall.z + zigzag * 0.8) - 0.15, 0.9 - folded.z);
    return mix(vec3(1.9, 1.6, 0.3), vec3(1.3, 0.08, 0.65), smoothstep(-pixel, pixel, stripe * 2.0));
  }
  float band = 1.0 - smoothstep(-pixel, pixel, (abs(folded.y - 0.58) - 0.06) * 2.0);
  float tip = abs(fract(angleOf(onBall.xy) * 5.0 / 6.283) - 0.5);
  float star = smoothstep(-pixel, pixel, (0.11 / (0.27 + tip) - length(onBall.xy)) * 2.0);
  return mix(vec3(0.62, 0.005, 0.014), PRINT, max(band, star));
}

void main() {
  vec3 normal = normalize(vNormal);
  vec3 toEye = normalize(cameraPosition - vPosition);
  vec3 albedo = printed(normalize(vOnBall), length(perPixel(normal))) * vLook.y;
  float light = dot(normal, TO_LAMPS) * 0.5 + 0.5;
  vec3 colour = albedo * (0.14 + light * light * light + 0.3 * max(-normal.z, 0.0));
  colour += vec3(1.1, 0.9, 0.85) * pow(max(dot(normal, normalize(TO_LAMPS + toEye)), 0.0), 70.0);
  float facing = dot(normal, toEye);
  colour = mix(colour, vGlow.rgb, min(vGlow.a, 1.0) * (1.0 - smoothstep(0.45, 0.64, facing / max(vGlow.a, 1.0))));
  colour *= mix(0.03, 1.0, smoothstep(0.3, 0.45, facing));

  // Over an athlete or behind one, little but its edge is left.
  float faint = mix(0.75, 0.16, smoothstep(0.4, 0.6, facing));
#ifdef IS_HIDDEN
  gl_FragColor = vec4(colour + 0.1, vLook.z * faint * 0.8);
#else
  gl_FragColor = vec4(colour, vLook.z * mix(1.0, faint, vCover));
#endif
}
