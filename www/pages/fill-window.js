// For a page that is nothing but the game: it follows the element's theme and language.

import { languageFor } from "../i18n/languages.js";
import { afterPaint } from "../platform/frames.js";

/**
 * Gives the element the browser's language, so that it does not inherit the English of the static page.
 * @param {HTMLElement} game Call this before the element is defined, so that it is labelled only once.
 */
export function useBrowserLanguage(game) {
  game.lang ||= languageFor(navigator.languages);
}

/** @param {HTMLElement} game */
export function fillWindow(game) {
  const page = document.documentElement;
  const root = /** @type {HTMLElement} */ (game.shadowRoot?.firstElementChild);

  // A frame is laid out as an embed, since its height may follow its content.
  root.toggleAttribute("data-fills-window", parent === window || game.getAttribute("keys") === "page");

  const tintBrowser = () =>
    afterPaint(() =>
      document
        .querySelector("[name=theme-color]")
        ?.setAttribute("content", getComputedStyle(page).backgroundColor),
    );
  const follow = () => {
    page.lang = root.lang;
    page.dataset.theme = root.dataset.theme;
    tintBrowser();
  };
  game.addEventListener("game-look", follow);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", tintBrowser);
  follow();

  // Swipes beside the board are moves, unless large text has made the page scroll.
  const noteOverflow = () => page.classList.toggle("scrolls", page.scrollHeight > page.clientHeight + 1);
  const sizes = new ResizeObserver(noteOverflow);
  for (const node of [page, ...root.querySelectorAll(".shell, .layout > *")]) sizes.observe(node);
}
