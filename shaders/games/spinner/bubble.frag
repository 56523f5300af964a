// A hollow ball of coloured glass with a symbol inside. The output is premultiplied by its alpha.
// In a row, with each symbol in red and its dark keyline in green.
uniform sampler2D symbols;
varying vec2 vOffset;
varying vec3 vCentre;
varying vec3 vTint;
varying vec3 vLook;
varying float vFaded;

const vec2 TO_WINDOW = vec2(-0.56, 0.83);

// A curved window on the near wall, its small image upside down on the far one, and a spark.
float reflections(float radius, vec2 outward) {
  float facing = dot(outward, TO_WINDOW);
  float around = distance(outward, TO_WINDOW);
  float window = 1.0 - smoothstep(0.75, 1.05, length(vec2((radius - 0.72) / 0.115, around / 0.42)));
  float image = gaussian(radius - 0.86, 0.03) * smoothstep(0.86, 0.96, -facing);
  float spark = gaussian(distance(vOffset, vec2(-0.72, 0.13)), 0.055);
  return window * (0.3 + 1.2 * smoothstep(0.62, 0.82, radius)) + image * 0.55 + spark * 1.1;
}

vec2 symbol(float radius) {
  float lean = vLook.y;
  vec2 parallax = normalize(cameraPosition - vCentre).xy * 0.1;
  vec2 spot = (vOffset - parallax) * (0.66 + 0.16 * radius * radius);
  spot = mat2(cos(lean), -sin(lean), sin(lean), cos(lean)) * spot;
  vec2 inside = clamp(spot + 0.5, 0.01, 0.99);
  return texture2D(symbols, vec2((inside.x + round(vLook.x)) / float(COLOUR_COUNT), inside.y), -0.5).rg;
}

// A four-pointed star.
float glint() {
  vec2 arms = abs(vOffset);
  return 3.0 * pow(max(1.12 - sqrt(arms.x) - sqrt(arms.y), 0.0), 1.5);
}

void main() {
  float radius = length(vOffset);
  vec2 outward = vOffset / max(radius, 1e-3);
  float cover = clamp((1.0 - radius) / perPixel(vOffset.x) + 0.5, 0.0, 1.0);
  // The eye looks through more glass toward the rim, so the colour gathers there.
  float glass = 1.0 - sqrt(max(1.0 - radius * radius, 0.0));

  float rim = glass * glass * glass;
  vec3 colour = vTint * (0.045 + 0.22 * glass + 0.9 * glass * glass);
  colour += (vTint * 0.5 + 0.035) * smoothstep(0.88, 0.98, radius);
  // Light from above comes to a focus low down, on the far side.
  float low = max(dot(outward, vec2(0.3, -0.95)), 0.0);
  colour += vTint * 0.22 * gaussian(distance(vOffset, vec2(0.12, -0.48)), 0.45);
  colour += (vTint * 1.45 + 0.03) * gaussian(radius - 0.78, 0.04 + 0.07 * low) * low * low * low * low;
  // The rainbow of a thin film, which slides about as it drains.
  float swirl = sin(vOffset.x * 3.0 + time * 0.9 + vCentre.x) * 0.25 + vOffset.y * 0.45;
  vec3 film = 0.5 + 0.5 * cos(6.283 * (glass * 0.9 + swirl + vec3(0.0, 0.33, 0.67)));
  colour += film * film * rim * 0.5;

  vec2 mask = symbol(radius);
  // The keyline is dark and the symbol pale in every colour, so that it reads by brightness alone.
  colour *= 1.0 - 0.88 * mask.g;
  colour = mix(colour, mix(vTint, vec3(1.0), 0.34 + 0.26 * vOffset.y) * 1.1, mask.r);
  colour += vec3(0.9, 0.97, 1.0) * reflections(radius, outward);
  colour += ALARM_RED * alarm(vCentre.xy + vOffset * RADIUS, 0.7) * glass * 2.5;
  float opacity = max(0.6 + 0.4 * glass, mask.g);
  // A shower of bright rims would flicker, so a bubble that is out of play fades to dim glass.
  vec3 evenTint = vTint / (0.25 + dot(vTint, vec3(0.2126, 0.7152, 0.0722)));
  colour = mix(colour, evenTint * (0.04 + 0.07 * glass + 0.04 * mask.r), vFaded);

  // It flares while it waits to pop. Then a hole opens, and the rim tears into drops.
  float popped = max(vLook.z, 0.0);
  colour += (vTint * 0.7 + 0.1) * (0.2 + 1.5 * glass) * (vLook.z > 0.0 ? 1.0 : -vLook.z);
  float tear = 0.5 + 0.5 * sin(angleOf(outward) * 13.0);
  float hole = sqrt(sqrt(popped)) * (1.0 + 0.2 * tear * popped);
  if (popped > 0.0) cover *= smoothstep(hole - 0.12, hole, radius) * (1.0 - popped * popped);

  vec3 halo = vTint * 0.07 * gaussian(radius - 0.95, 0.15) * (1.0 - popped);
  vec3 flash = (vTint + 0.5) * glint() * step(1e-4, popped) * (1.0 - popped);
  gl_FragColor = vec4(mix(halo, colour, cover) + flash, opacity * cover);
}
