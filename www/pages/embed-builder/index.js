// The Embed page: a form, its live result, and the snippet for it.

import "../../element/index.js";
import { WAYS } from "./snippets.js";

/** @type {(selector: string) => HTMLElement} */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const form = /** @type {HTMLFormElement} */ (find("form"));
const snippet = /** @type {HTMLTextAreaElement} */ (find("#snippet"));
const game = find("game-2048");

function update() {
  const data = new FormData(form);
  const boxes = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name=controls]")]);
  const isUsual = boxes.every((box) => box.checked === box.defaultChecked);
  data.set("controls", isUsual ? "" : data.getAll("controls").join(" ") || "none");
  const way = WAYS[String(data.get("way"))];
  data.delete("way");

  const attributes = /** @type {[string, string][]} */ ([...data]);
  for (const [name, value] of attributes) {
    // The preview saves nothing.
    if (value && name !== "storage-key") game.setAttribute(name, value);
    else game.removeAttribute(name);
  }
  snippet.value = way.write(
    attributes.filter(([, value]) => value),
    new URL(".", location.href),
  );
  find("#hint").textContent = way.hint;
  find("#copied").textContent = "";
}

async function copy() {
  snippet.select();
  try {
    await navigator.clipboard.writeText(snippet.value);
    find("#copied").textContent = "Copied.";
  } catch {
    find("#copied").textContent = "The snippet is selected: copy it with your browser.";
  }
}

form.addEventListener("input", update);
form.addEventListener("submit", (event) => event.preventDefault());
find("#copy").addEventListener("click", copy);
update();
