varying vec3 vPosition;
centroid varying vec3 vNormal;
varying vec3 vTint;
varying vec3 vFinish;

const vec3 TO_KEY_LIGHT = vec3(-0.52, 0.5, 0.69);

void main() {
  vec3 normal = normalize(vNormal);
  vec3 toEye = normalize(cameraPosition - vPosition);
  float lit = max(dot(normal, TO_KEY_LIGHT), 0.0);
  vec3 colour = vTint * (vec3(0.1, 0.14, 0.26) + 0.95 * lit * lit + vFinish.z);
  colour += studio(reflect(-toEye, normal).xzy, vFinish.y) * (0.08 + 0.4 * vFinish.x);
  gl_FragColor = vec4(colour + vec3(0.05, 0.4, 0.9) * fresnel(normal, toEye), 1.0);
}
