// Everything that stands in the gym, under the light map of its lamps. It takes a MeshBatch's
// finishes.
varying vec2 vUv;
varying vec3 vPosition;
centroid varying vec3 vNormal;
varying vec3 vTint;
varying vec3 vFinish;

void main() {
  vec3 albedo = vTint * painted(vUv);
  vec3 normal = normalize(vNormal);
  vec3 toEye = normalize(cameraPosition - vPosition);
  // The lamps hang over the court, so each side is lit by how much it faces there.
  vec3 toLamps = normalize(vec3(-1.0, -5.0, 15.0) - vPosition * vec3(0.7, 0.7, 0.3));
  vec3 lamps = lampLight(vPosition.xy) * (1.0 - smoothstep(4.0, 15.0, vPosition.z));
  float facing = max(dot(normal, toLamps) * 0.65 + 0.35, 0.0);
  vec3 colour = albedo * (GLOOM * (0.7 + 0.3 * normal.z) + lamps * facing) * (1.0 - 0.6 * vFinish.x);

  float smoothness = 1.0 - vFinish.y;
  float highlight = pow(max(dot(normal, normalize(toLamps + toEye)), 0.0), 6.0 + 50.0 * smoothness);
  colour += mix(vec3(0.25 * smoothness), albedo * 1.6, vFinish.x) * highlight * (lamps + GLOOM);
  colour += vec3(0.08, 0.25, 0.6) * fresnel(normal, toEye) * smoothness * (lamps.g + 0.1);
  gl_FragColor = vec4(colour + albedo * vFinish.z, 1.0);
}
