// The casting floor is lit by its own iron, which runs in a trench on each side. A part's glow is how hot it is.
varying vec3 vPosition;
centroid varying vec3 vNormal;
varying vec3 vTint;
varying vec3 vFinish;

const vec3 FIRELIGHT = vec3(0.8, 0.24, 0.07);
const vec3 SMOKE = vec3(0.012, 0.003, 0.001);

void main() {
  vec2 toTrench = vec2(sign(vPosition.x) * TRENCH_X - vPosition.x, FLOOR_HEIGHT + 260.0 - vPosition.z);
  float facing = 0.35 + 0.65 * max(dot(vNormal.xz, normalize(toTrench + 1e-3)), 0.0);
  vec3 colour = vTint * (FIRELIGHT * 1.4 * facing / (1.0 + dot(toTrench, toTrench) / 1.6e5) + 0.015 + vec3(0.2, 0.1, 0.05) * pow(abs(vNormal.x), 6.0));
  if (vFinish.z > 0.0) colour = molten(vFinish.z * (0.25 + 0.75 * churn((vPosition.xy + vPosition.z) * 0.034))) * 0.36;
  gl_FragColor = vec4(mix(colour, SMOKE, smoothstep(1200.0, 4600.0, length(vPosition.xy))), 1.0);
}
