// A ball, its gloss, and its pop. It follows bubble-surfaces.glsl, and the output is premultiplied by its alpha.

// A four-pointed star.
float glint() {
  vec2 arms = abs(vOffset);
  return 3.0 * pow(max(1.12 - sqrt(arms.x) - sqrt(arms.y), 0.0), 1.5);
}

void main() {
  int type = int(round(vForm.x));
  float radius = length(vOffset);
  float cover = clamp((1.0 - radius) / perPixel(vOffset.x) + 0.5, 0.0, 1.0);
  float facing = sqrt(max(1.0 - radius * radius, 0.0));
  float edge = 1.0 - facing;
  vec3 normal = vec3(vOffset, facing) * mat3(viewMatrix);
  vec3 colour = surface(type, normal, edge);

  vec3 toEye = vec3(0.0, 0.0, 1.0) * mat3(viewMatrix);
  float fromLamp = distance(reflect(-toEye, normal), vec3(-0.6, 0.79, 0.05));
  float gloss = 2.2 * (1.0 - smoothstep(0.3, 0.46, fromLamp)) + 0.14 * gaussian(fromLamp, 0.8);
  gloss += 0.3 * smoothstep(0.55, 1.0, edge) * max(-normal.y, 0.0);
  colour += vec3(0.9, 0.97, 1.0) * gloss * (type == STONE ? 0.04 : 1.0);
  colour *= exp(-0.6 * vForm.z);
  colour += ALARM_RED * alarm(vCentre.xy + vOffset * RADIUS, 0.7) * edge * 2.5;
  // A shower of bright balls would flicker, so one that is out of play fades to dim glass.
  vec3 evenTint = vTint / (0.25 + dot(vTint, vec3(0.2126, 0.7152, 0.0722)));
  colour = mix(colour, evenTint * (0.06 + 0.07 * edge) + colour * 0.04, vLook.w);

  // It flares while it waits to pop. Then a hole opens, and the rim tears into drops.
  float popped = max(vLook.z, 0.0);
  colour += (vTint * 0.7 + 0.1) * (0.2 + 1.5 * edge) * (vLook.z > 0.0 ? 1.0 : -vLook.z);
  vec3 flash = vec3(0.0);
  if (popped > 0.0) {
    float tear = 0.5 + 0.5 * sin(angleOf(vOffset) * 11.0 + vForm.y);
    float hole = sqrt(sqrt(popped)) * (1.0 + 0.25 * tear * popped);
    cover *= smoothstep(hole - 0.1, hole, radius) * (1.0 - popped * popped);
    flash = (vTint + 0.5) * glint() * (1.0 - popped);
  }

  float aura = gaussian(radius - 0.95, 0.15) * (1.0 - popped) * step(vForm.z, 0.5);
  vec3 halo = (type == PEARL ? vec3(1.6, 0.9, 0.3) : vTint * 0.1) * aura;
  gl_FragColor = vec4(mix(halo, colour, cover) + flash, cover);

#ifdef HAS_TYPES
  if (type == SWIMMER) {
    vec3 mask = symbolAt(vOffset * 0.5, CREATURE_SYMBOL);
    gl_FragColor = vec4(creature(vec3(0.0), mask), mask.g) * (1.0 - vLook.w);
  }
#endif
}
