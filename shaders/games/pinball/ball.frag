// Chrome that mirrors the playfield below it. True chrome goes black on a dark table, so this one
// has a bright sky of its own over a dark horizon.
uniform sampler2D art;
// Below 1 for the copy that shows through whatever stands in front of the ball.
uniform float opacity;
varying vec3 vPosition;
varying vec3 vNormal;

void main() {
  vec3 normal = normalize(vNormal);
  vec3 toEye = normalize(cameraPosition - vPosition);
  vec3 ray = reflect(-toEye, normal);

  vec2 ground = vPosition.xy + ray.xy * max(vPosition.z, 0.0) / max(-ray.z, 0.08);
  vec3 lamps = lampLight(ground);
  vec3 below = textureLod(art, groundUv(ground), 3.0).rgb * (0.8 + lamps) + lamps * 0.1 + 0.02;
  below *= mix(0.25, 1.3, smoothstep(0.0, 0.7, -ray.z));
  vec3 sky = mix(vec3(0.1, 0.13, 0.26), vec3(0.95, 1.05, 1.3), smoothstep(0.1, 1.0, ray.z));
  vec3 colour = mix(below, sky + studio(ray, 0.02), smoothstep(-0.02, 0.1, ray.z));
  float rim = fresnel(normal, toEye);
  gl_FragColor = vec4(colour + vec3(1.2, 1.8, 2.6) * rim * rim, opacity);
}
