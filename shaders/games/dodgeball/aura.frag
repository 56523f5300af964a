// Light that gathers at a shape's edges: a sprint's after-images, and the shield.
uniform vec3 aura;
uniform float solidity;
varying vec3 vPosition;
centroid varying vec3 vNormal;

void main() {
  float edge = 1.0 - max(dot(normalize(vNormal), normalize(cameraPosition - vPosition)), 0.0);
  // Premultiplied: it dims what is behind it, so that its colour holds on the pale floor.
  float cover = solidity * min(aura.g + aura.b, 1.0);
  gl_FragColor = vec4(aura * (solidity * 0.7 + edge * edge * edge * 1.8), cover);
}
