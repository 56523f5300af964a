// A beam of light, which fades toward its outline.
varying vec3 vPosition;
centroid varying vec3 vNormal;
varying vec3 vTint;
varying vec3 vFinish;

void main() {
  float facing = abs(dot(normalize(vNormal), normalize(cameraPosition - vPosition)));
  gl_FragColor = vec4(vTint * vFinish.z * (0.25 + facing), 1.0);
}
