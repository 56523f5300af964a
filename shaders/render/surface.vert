uniform float lampLevels[LAMP_COUNT];
// A tint for whatever glows, and its strength.
uniform vec4 wash;
attribute vec3 tint;
// Metalness, roughness, glow, and the lamp that the glow follows.
attribute vec4 finish;
varying vec2 vUv;
varying vec3 vPosition;
// Sampled inside the triangle: beyond its edge, a thin wire's normal runs wild and sparkles.
centroid varying vec3 vNormal;
varying vec3 vTint;
varying vec3 vFinish;

void main() {
  vUv = uv;
  float brightness = max(tint.r, max(tint.g, tint.b));
  vTint = finish.z > 0.0 ? mix(tint, wash.rgb * brightness, wash.a) : tint;
  vFinish = vec3(finish.xy, finish.z * lampLevels[int(finish.w)]);
  vNormal = mat3(modelMatrix) * normal;
  vPosition = (modelMatrix * vec4(position, 1.0)).xyz;
  gl_Position = projectionMatrix * viewMatrix * vec4(vPosition, 1.0);
}
