// The hero's outline in light. mood.z is its brightness.
void main() {
  cutAtPortal();
  float facing = abs(dot(normalize(vNormal), normalize(cameraPosition - vPosition)));
  gl_FragColor = vec4(vec3(0.03, 0.5, 1.0) * vMood.z * (0.12 + pow(max(1.0 - facing, 0.0), 2.0)), 1.0);
}
