// Paint, plastic and metal on the table. Only the reflection's sharp edges are worked out for each pixel.
varying vec2 vUv;
varying vec3 vPosition;
centroid varying vec3 vNormal;
varying vec3 vTint;
varying vec3 vFinish;
centroid varying vec3 vScattered;
centroid varying vec4 vSeen;

void main() {
  float metalness = vFinish.x;
  float roughness = vFinish.y;
  vec3 albedo = vTint * painted(vUv);
  vec3 normal = normalize(vNormal + 1e-6);
  vec3 toEye = normalize(cameraPosition - vPosition);
  vec3 ray = reflect(-toEye, normal);
  float skyward = clamp(0.5 + ray.z / (0.06 + roughness), 0.0, 1.0);
  vec3 seen = mix(vSeen.rgb, ceilingSeen(ray, roughness) * vSeen.a, skyward);
  // A highlight far above white turns a thin wire into a row of sparks.
  seen /= 1.0 + metalness * 0.3 * max(seen.g, 0.0);
  float gloss = clearCoat(normal, toEye) * (1.0 - roughness) * (1.0 - roughness);
  // On a triangle seen edge-on, multisampling reads the inputs far outside their range.
  gl_FragColor = vec4(clamp(albedo * vScattered + seen * mix(vec3(gloss), albedo, metalness), 0.0, 64.0), 1.0);
}
