// Light that gathers at a shape's edges: a sprint's after-images, and the shield.
uniform vec3 aura;
varying vec3 vPosition;
centroid varying vec3 vNormal;

void main() {
  float edge = 1.0 - max(dot(normalize(vNormal), normalize(cameraPosition - vPosition)), 0.0);
  gl_FragColor = vec4(aura * (0.03 + edge * edge * edge * 1.8), 1.0);
}
