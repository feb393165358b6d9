// The menu's entry. It loads when it is first wanted, and gets all that it uses from the element's controller.

export { open } from "./dialog.js";
export { makeRoom } from "./room.js";
export { exportAll } from "./transfer.js";
