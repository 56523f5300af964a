// The tank's glass sides and sandy floor.
varying vec3 vPosition;
varying vec3 vNormal;

void main() {
  vec3 inward = -normalize(vNormal);
  float height = vPosition.y / HALF_SIDE * 0.5 + 0.5;
  float front = 1.0 + vPosition.z / TANK_DEPTH;
  vec2 onWall = vPosition.xy + vPosition.z * vec2(inward.x, inward.y) * 1.4;
  float light = caustics(onWall * 1.25);
  float grain = texture2D(ripples, vPosition.xz * 0.09).b;

  vec3 colour;
  float cover;
  if (inward.y > 0.5) {
    colour = vec3(0.03, 0.075, 0.09) * (0.5 + grain) + vec3(0.12, 0.42, 0.42) * light;
    colour *= 0.25 + 0.75 * front;
    cover = 1.0;
  } else {
    colour = vec3(0.002, 0.04, 0.075) * (0.3 + height) + SUNLIGHT * 0.2 * light * (0.2 + height);
    colour *= 0.3 + 0.9 * front;
    cover = 0.72;
  }
  colour = waterLight * colour * 1.3;
  float heat = smoothstep(0.05, 0.8, alarm(vPosition.xy, 0.9)) * front;
  colour = colour * pow(max(1.0 - heat * 0.99, 0.0), 3.0) + ALARM_RED * (0.2 + light) * heat;
  gl_FragColor = vec4(colour, max(cover, heat));
}
