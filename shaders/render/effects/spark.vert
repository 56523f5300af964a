uniform float time;
attribute vec3 origin;
attribute vec3 velocity;
attribute vec3 tint;
// Birth, lifetime and size.
attribute vec3 life;
varying vec2 vOffset;
varying vec3 vTint;

const float DRAG = 3.5;
const float STREAK_SECONDS = 0.022;

void main() {
  float age = time - life.x;
  float remaining = age < 0.0 ? 0.0 : max(0.0, 1.0 - age / max(life.y, 1e-3));
  float slowed = exp(-DRAG * max(age, 0.0));
  vec4 seen = viewMatrix * vec4(origin + velocity * (1.0 - slowed) / DRAG, 1.0);

  // Stretched along its motion on the screen.
  vec2 motion = (mat3(viewMatrix) * velocity).xy * slowed * STREAK_SECONDS + 1e-4;
  vec2 forward = normalize(motion);
  vec2 lengthways = (forward * life.z + motion) * position.x;
  vec2 sideways = vec2(-forward.y, forward.x) * life.z * position.y;
  seen.xy += (lengthways + sideways) * sqrt(remaining);

  vOffset = position.xy;
  vTint = tint * remaining;
  gl_Position = projectionMatrix * seen;
}
