// The model holds every kind of fruit, and mood.x chooses one.
void main() {
  stand(position, normal);
  if (int(finish.w) != int(mood.x)) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}
