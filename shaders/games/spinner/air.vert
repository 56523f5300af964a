// A bead of air or a mote. It is thrown, slows, and rises with a wiggle.
// Unlike `time`, it never wraps, or old beads would be born again.
uniform float clock;
attribute vec3 origin;
// Sideways and upward at its birth, and its steady rise.
attribute vec3 motion;
// Birth, lifetime, radius, and 1 if it is born again whenever it ends.
attribute vec4 life;
varying vec2 vOffset;
varying float vStrength;

const float DRAG = 4.0;

void main() {
  float lifetime = max(life.y, 1e-3);
  float age = mix(clock - life.x, mod(clock - life.x, lifetime), life.w);
  float share = age / lifetime;
  vec3 centre = origin + vec3(motion.xy * (1.0 - exp(-DRAG * max(age, 0.0))) / DRAG, 0.0);
  centre.y += motion.z * age;
  centre.x += sin(age * motion.z * 2.2 + life.x * 57.0 + origin.x * 9.0) * 0.13 * min(age, 1.0);
  vStrength = smoothstep(0.0, 0.06, share) * (1.0 - smoothstep(0.6, 1.0, share));
  vOffset = position.xy;
  vec4 seen = viewMatrix * vec4(centre, 1.0);
  seen.xy += position.xy * life.z * (0.7 + 0.5 * share) * step(1e-4, vStrength);
  gl_Position = projectionMatrix * seen;
}
