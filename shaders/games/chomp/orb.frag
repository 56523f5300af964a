varying vec3 vModel;

void main() {
  vec3 cut = cutAtPortal();
  float facing = clamp(dot(normalize(vNormal), normalize(cameraPosition - vPosition)), 0.0, 1.0);
  float veins = gaussian(valueNoise(vModel.xz * 3.0 + vModel.y * 2.0 + time * 1.3) - 0.5, 0.07);
  vec3 plasma = vec3(1.0, 0.45, 0.02) * (0.55 + veins * 1.6 + pow(1.0 - facing, 3.0) * 8.0);
  plasma += vec3(3.0, 2.5, 1.4) * pow(facing, 10.0);
  gl_FragColor = vec4((vFinish.z > 0.0 ? vTint * vFinish.z : plasma) + cut, 1.0);
}
