import { FIELD, type Course } from './rules';

export function paintThumbnail(
  { coins }: Course,
  context: CanvasRenderingContext2D,
  width: number,
  height: number,
): void {
  const scale = width / FIELD.width;
  context.setTransform(scale, 0, 0, -scale, 0, (height + FIELD.height * scale) / 2);
  Object.assign(context, { strokeStyle: 'gold', lineWidth: 0.2, lineJoin: 'round' });
  for (const { x, y } of coins) context.lineTo(x, y);
  context.stroke();
}
