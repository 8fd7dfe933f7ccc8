/* Dragging, pinching, the wheel and clicks, by mouse, pen or fingers. */
import type { Point } from "kilim";

interface Actions {
  move(by: Point, factor?: number, about?: Point): void;
  click(at: Point): void;
}

/** Pixels that a pointer may stray in a click. */
const CLICK_SLACK = 6;
const PIXELS_PER_WHEEL_UNIT = [1, 32, 600]; // for deltas in pixels, lines and pages

export function watchGestures(element: HTMLElement, actions: Actions): void {
  const pointers = new Map<number, Point>();
  let travel = 0;

  const placeOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { x, y } = element.getBoundingClientRect();
    return { x: clientX - x, y: clientY - y };
  };
  const grip = (): Point & { span: number } => {
    const [a = { x: 0, y: 0 }, b = a] = pointers.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.hypot(a.x - b.x, a.y - b.y) };
  };

  element.onpointerdown = (event) => {
    if (event.button > 1) return;
    element.setPointerCapture(event.pointerId);
    travel = pointers.size || event.button ? Infinity : 0;
    pointers.set(event.pointerId, placeOf(event));
  };
  element.onpointermove = (event) => {
    if (!pointers.has(event.pointerId)) return;
    const before = grip();
    pointers.set(event.pointerId, placeOf(event));
    const after = grip();
    const by = { x: after.x - before.x, y: after.y - before.y };
    travel += Math.hypot(by.x, by.y);
    if (travel > CLICK_SLACK) actions.move(by, before.span && after.span ? after.span / before.span : 1, before);
  };
  element.onpointerup = (event) => {
    if (pointers.delete(event.pointerId) && travel <= CLICK_SLACK) actions.click(placeOf(event));
  };
  element.onpointercancel = (event) => pointers.delete(event.pointerId);

  const turnWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const pixels = event.deltaY * (PIXELS_PER_WHEEL_UNIT[event.deltaMode] ?? 1);
    const doublings = -pixels / (event.ctrlKey ? 100 : 300); // a pinch on a touchpad comes as a fine wheel with Ctrl
    actions.move({ x: 0, y: 0 }, 2 ** Math.min(Math.max(doublings, -1), 1), placeOf(event));
  };
  element.addEventListener("wheel", turnWheel, { passive: false });
}
