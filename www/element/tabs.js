// The links to the four screens: a bar on a phone, and a rail in a wide window.

/** @import { Look } from "./look.js" */
/** @import { Router } from "./router.js" */
import { html, icon, setAttribute, setText } from "../ui/dom.js";

const TABS = /** @type {const} */ ([
  {
    address: "",
    control: "play",
    label: "playTab",
    path: "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z",
  },
  { address: "daily", control: "daily", label: "dailyButton", path: "M4 6h16v14H4zm0 5h16M8 3v4m8-4v4" },
  { address: "learn", control: "learn", label: "learn", path: "m2 9 10-5 10 5-10 5zm4 3v5c3 3 9 3 12 0v-5" },
  { address: "you", control: "menu", label: "you", path: "M12 4a4 4 0 1 0 .01 0M4 21c1-7 15-7 16 0" },
]);

export class Tabs {
  node = html("nav", { class: "tabs", part: "nav" });
  /** @type {Map<(typeof TABS)[number], HTMLElement>} */
  #links = new Map();
  #arranged = "";
  #router;

  /** @param {Router} router */
  constructor(router) {
    this.#router = router;
  }

  /** @param {Look} look */
  applyLook({ controls, hasTabs, text }) {
    // Making the links again would drop their focus.
    const arrangement = `${controls} ${this.#router.history.hrefOf?.("")}`;
    if (arrangement !== this.#arranged) {
      this.#arranged = arrangement;
      const tabs = TABS.filter(({ address, control }) => hasTabs && (!address || controls.includes(control)));
      /** @param {(typeof TABS)[number]} tab */
      const linkTo = ({ address, control, path }) =>
        this.#router.link(address, { part: `button tab ${control}` }, icon(path), html("span"));
      this.#links = new Map(tabs.map((tab) => [tab, linkTo(tab)]));
      this.node.replaceChildren(...this.#links.values());
    }
    for (const [{ label }, link] of this.#links) {
      setText(link.children[1], text(label));
      setAttribute(link, "aria-label", text(label));
    }
    setAttribute(this.node, "aria-label", text("title"));
    this.node.hidden = !hasTabs;
    this.markCurrent();
  }

  markCurrent() {
    const section = this.#router.address.replace("analyse=", "learn/").split("/")[0];
    const tabs = [...this.#links.keys()];
    const current = tabs.find(({ address }) => address === section) ?? tabs[0];
    for (const [tab, link] of this.#links) setAttribute(link, "aria-current", tab === current && "page");
  }
}
