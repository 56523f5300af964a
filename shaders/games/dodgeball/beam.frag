// A cone of light in dusty air. It fades toward its edges and its foot.
uniform vec3 haze;
varying vec2 vUv;
varying vec3 vPosition;
varying vec3 vNormal;

void main() {
  float facing = abs(dot(normalize(vNormal), normalize(cameraPosition - vPosition)));
  gl_FragColor = vec4(haze * facing * facing * facing * vUv.y * vUv.y, 1.0);
}
