// Things that lie on a picture and can be dragged. They are HTML, since browsers ignore `touch-action` inside an SVG.
import { screen, update } from "./screen.js";

// `box` is what the picture covers, as left, top, width and height in the picture's own units.
export const at = ([x, y], [left, top, width, height]) => `left: ${((x - left) / width) * 100}%; top: ${((y - top) / height) * 100}%`;

export function pointOf(event, frame, [left, top, width, height]) {
  const edges = frame.getBoundingClientRect();
  return [left + ((event.clientX - edges.left) / edges.width) * width, top + ((event.clientY - edges.top) / edges.height) * height];
}

// The pointer's first and latest point, while the element with this id is being dragged.
export const dragOf = (id) => (screen.drag?.id === id ? screen.drag : null);

// Attributes for an element inside a `.frame`. A press that does not move drops nothing.
export function draggable(id, box, drop) {
  const point = (event) => pointOf(event, event.currentTarget.closest(".frame"), box);
  return {
    id,
    onpointerdown(event) {
      if (event.button) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      screen.drag = { id, from: point(event), to: point(event), pixel: [event.clientX, event.clientY], moved: false };
    },
    onpointermove(event) {
      const drag = dragOf(id);
      if (!drag) return;
      const moved = drag.moved || Math.hypot(event.clientX - drag.pixel[0], event.clientY - drag.pixel[1]) > 3;
      if (moved) update({ drag: { ...drag, to: point(event), moved } });
    },
    onpointerup(event) {
      const drag = dragOf(id);
      screen.drag = null;
      if (drag?.moved) drop({ ...drag, to: point(event) });
      update({});
    },
    onpointercancel: () => update({ drag: null }),
  };
}

export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export const onArrow = (step) => (event) => {
  if (!ARROWS[event.key]) return;
  event.preventDefault();
  step(ARROWS[event.key], event);
};

// The browser would drag the picture under a handle instead, and cancel the handle's own drag.
document.addEventListener("dragstart", (event) => event.target.closest?.(".frame") && event.preventDefault());
