// The entry `twenty48`: defines <game-2048>, unless another copy has, or there is no DOM.

import { Game2048Element } from "./hosted.js";

if (globalThis.customElements && !customElements.get("game-2048")) {
  customElements.define("game-2048", Game2048Element);
}

export { Game2048Element };
