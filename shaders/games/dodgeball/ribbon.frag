// The output is premultiplied, so that a trail keeps its colour over a pale floor.
varying float vAcross;
varying float vOpacity;
varying vec4 vInk;

void main() {
  float core = vInk.a * (1.0 - smoothstep(0.0, 0.55, abs(vAcross))) * vOpacity;
  gl_FragColor = vec4(vInk.rgb + core, 1.0) * vOpacity * (1.0 - smoothstep(0.65, 1.0, abs(vAcross)));
}
