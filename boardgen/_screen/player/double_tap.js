// A second tap must not press whatever has taken the place of the first one's button.
import { html } from "./dom.js";

const COVER_TIME = 450;

// Browsers differ in counting taps, so the spot under the finger is covered for a moment. Keys are not affected.
export const tappedOnce = (action) => (event) => {
  if (event.detail) {
    const cover = html("div", { class: "tap-cover", style: `left: ${event.clientX}px; top: ${event.clientY}px`, onmousedown: (second) => second.preventDefault() });
    event.currentTarget.closest(".player").append(cover);
    cover.animate({ opacity: [0, 0] }, COVER_TIME).onfinish = () => cover.remove();
  }
  action();
};
