// A cone of light in dusty air. It fades toward its edges and its foot.
varying vec2 vUv;
varying vec3 vPosition;
varying vec3 vNormal;

void main() {
  float facing = abs(dot(normalize(vNormal), normalize(cameraPosition - vPosition)));
  gl_FragColor = vec4(vec3(0.3, 0.2, 0.09) * pow(facing, 3.0) * vUv.y * vUv.y, 1.0);
}
