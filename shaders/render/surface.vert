// A tint for whatever glows, and its strength.
uniform vec4 wash;
attribute vec3 tint;
// Metalness, roughness, glow, and the lamp that the glow follows.
attribute vec4 finish;
#ifdef HAS_JOINTS
// A row for each moving part, with the four columns of its matrix.
uniform sampler2D joints;
attribute float joint;
#endif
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
  vFinish = vec3(finish.xy, finish.z * lampLevel(finish.w));
#ifdef HAS_JOINTS
  mat4 pose;
  for (int column = 0; column < 4; column++) pose[column] = texelFetch(joints, ivec2(column, joint), 0);
  vNormal = mat3(pose) * normal;
  vPosition = (pose * vec4(position, 1.0)).xyz;
  // What sinks into the ground would otherwise show in a mirror.
  vPosition.z = max(vPosition.z, -0.2);
#else
  vNormal = mat3(modelMatrix) * normal;
  vPosition = (modelMatrix * vec4(position, 1.0)).xyz;
#endif
  gl_Position = projectionMatrix * viewMatrix * vec4(vPosition, 1.0);
}
