// The Play view: the same player as in a game file, on the board that the form gives.
import { byId } from "./player/dom.js";
import { storeFor } from "./game_shelf.js";
import { refuse } from "./jobs.js";
import { startPlayer } from "./player/player.js";
import { screen, update } from "./screen.js";
import { ask, faultOf } from "./server.js";
import { formAtClick } from "./work.js";

const IS_PLAYING = "boardgen-playing";

// Each course and list of tasks has a game of its own, so no change to the form can wipe one, and Undo brings it back.
export async function openGame() {
  if (screen.opening) return;
  update({ opening: true });
  const [dialog, form] = [byId("game"), await formAtClick()];
  try {
    const kit = form && (await ask("game", form));
    if (!kit) return;
    dialog.onclose = () => sessionStorage.removeItem(IS_PLAYING);
    sessionStorage.setItem(IS_PLAYING, "yes");
    dialog.showModal();
    startPlayer(dialog, kit, storeFor(kit), () => dialog.close());
  } catch (error) {
    refuse(faultOf(error), form);
  } finally {
    update({ opening: false });
  }
}

export const resumeGame = () => sessionStorage.getItem(IS_PLAYING) && openGame();
