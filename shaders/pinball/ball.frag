// Chrome that mirrors the playfield below it. True chrome goes black on a dark table, so this
// one is lifted toward silver and carries a bright rim.
uniform sampler2D art;
varying vec3 vPosition;
varying vec3 vNormal;

void main() {
  vec3 normal = normalize(vNormal);
  vec3 toEye = normalize(cameraPosition - vPosition);
  vec3 ray = reflect(-toEye, normal);

  vec2 ground = vPosition.xy + ray.xy * max(vPosition.z, 0.0) / max(-ray.z, 0.08);
  vec3 lamps = lampLight(ground);
  vec3 below = textureLod(art, groundUv(ground), 3.0).rgb * (1.0 + lamps) + lamps * 0.12;
  vec3 above = studio(ray, 0.03) * 1.6 + vec3(0.55, 0.6, 0.72) * smoothstep(0.0, 0.9, ray.z) + 0.1;
  vec3 colour = mix(below + vec3(0.05, 0.07, 0.13), above, smoothstep(-0.06, 0.06, ray.z));
  colour += vec3(1.5, 2.1, 2.8) * fresnel(normal, toEye);
  gl_FragColor = vec4(colour, 1.0);
}
