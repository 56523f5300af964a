// The pier at night. It has a warm lamp on each side of the table, and fades into the dark.
varying vec3 vPosition;
centroid varying vec3 vNormal;
varying vec3 vTint;
varying vec3 vFinish;

const vec3 LAMP = vec3(860.0, 750.0, -260.0);
const vec3 WARM = vec3(1.0, 0.6, 0.27);

void main() {
  vec3 toLamp = vec3(sign(vPosition.x) * LAMP.x, LAMP.yz) - vPosition;
  float spread = 1.0 + dot(toLamp, toLamp) / 600000.0;
  float facing = 0.25 + max(dot(vNormal, normalize(toLamp + 0.01)), 0.0);
  // The machine shades the planks under it.
  float open = 0.1 + 0.9 * smoothstep(300.0, 950.0, abs(vPosition.x));
  gl_FragColor = vec4(vTint * (WARM * (0.025 + 0.5 * open * facing / spread) + vFinish.z), 1.0);
}
