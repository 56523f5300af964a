// A spotlight's beam in the haze.
uniform float time;
varying vec2 vUv;
varying vec3 vPosition;
centroid varying vec3 vNormal;
varying vec3 vTint;
varying vec3 vFinish;

void main() {
  float facing = abs(dot(normalize(vNormal), normalize(cameraPosition - vPosition)));
  float wisps = 0.55 + 0.45 * valueNoise(vec2(vUv.x * 26.0, vUv.y * 2.0 + time * 0.15));
  float nearEye = smoothstep(0.8, 2.5, distance(cameraPosition, vPosition));
  gl_FragColor = vec4(vTint * vFinish.z * facing * facing * pow(max(vUv.y, 0.0), 2.4) * wisps * nearEye * powerAt(vPosition), 1.0);
}
