varying vec2 vUv;
varying vec3 vNormal;
varying vec4 vPaint;

const vec3 TO_KEY_LIGHT = vec3(-0.42, 0.68, 0.6);

void main() {
  vec3 normal = normalize(vNormal);
  // A bevel round each face, lit from the top left.
  vec2 fromMiddle = vUv - 0.5;
  vec2 bevel = smoothstep(0.28, 0.5, abs(fromMiddle)) * sign(fromMiddle);
  float shade = 1.0 + 0.45 * (bevel.y - bevel.x) - 0.4 * length(bevel);
  vec3 light = vec3(0.12, 0.12, 0.22) + vec3(0.95, 0.95, 1.05) * max(dot(normal, TO_KEY_LIGHT), 0.0);
  light += vec3(0.5, 0.2, 0.12) * max(-normal.y, 0.0) * (0.4 + ruin) + vec3(0.1, 0.3, 0.7) * max(normal.x, 0.0);
  gl_FragColor = vec4(vPaint.rgb * (light * shade + vPaint.a * (1.0 - 0.35 * length(bevel))), 1.0);
}
