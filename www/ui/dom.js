// Builds DOM without parsing markup, so that text stays text and Trusted Types have nothing to refuse.

/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes] A function listens for the event of that name.
 * @param {...(Node | string)} children
 */
export const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {...(Node | string)} children
 */
export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {string} path Strokes on a 24 by 24 grid. */
export const icon = (path) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: path }));

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else setAttribute(element, name, value);
  }
  element.append(...children);
  return element;
}

/**
 * Touches the DOM only for a change. `true` sets an empty attribute; `false` and `undefined` remove it.
 * @param {Element} element
 * @param {string} name
 * @param {string | number | boolean | undefined} value
 */
export function setAttribute(element, name, value) {
  const text = value === true ? "" : String(value);
  if (value === undefined || value === false) element.removeAttribute(name);
  else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
}

/**
 * Reuses the element's text node, and touches it only for a change.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  const node = element.firstChild;
  // A browser's page translation puts elements in the text node's place.
  if (node?.nodeType !== Node.TEXT_NODE) element.textContent = text;
  else if (node.nodeValue !== text) node.nodeValue = text;
}

/**
 * Like `replaceChildren`, but a child that stays is not taken out, so it keeps the focus and a press that has begun.
 * @param {Element} parent
 * @param {(Node | undefined)[]} nodes
 */
export function setChildren(parent, nodes) {
  const children = nodes.filter((node) => node !== undefined);
  for (const child of [...parent.childNodes]) if (!children.includes(child)) child.remove();
  for (const [index, child] of children.entries())
    if (child !== parent.childNodes[index]) parent.insertBefore(child, parent.childNodes[index]);
}

/** The event on a shadow root whose element has moved into another document, and so has lost its style sheets. */
export const DOCUMENT_CHANGE = "documentchange";

/**
 * Styles for `adopt`. A CSSStyleSheet serves only the document that made it, so each document gets a copy.
 * @param {string} text
 */
export function styleSheet(text) {
  /** @type {WeakMap<Document, CSSStyleSheet>} */
  const copies = new WeakMap();
  /** @param {ShadowRoot} root */
  const addTo = ({ ownerDocument: page, adoptedStyleSheets: sheets }) => {
    // A template's document has no window, and shows nothing.
    if (!page.defaultView) return;
    let copy = copies.get(page);
    if (!copy) {
      copy = new page.defaultView.CSSStyleSheet();
      copy.replaceSync(text);
      copies.set(page, copy);
    }
    if (!sheets.includes(copy)) sheets.push(copy);
  };
  /** @param {Event} event */
  const restore = ({ target }) => addTo(/** @type {ShadowRoot} */ (target));
  return { addTo, restore };
}

/**
 * Adds styles to an element, in this document and in any that it moves to.
 * @param {Element} host
 * @param {ReturnType<typeof styleSheet>} sheet
 */
export function adopt({ shadowRoot }, sheet) {
  if (!shadowRoot) return;
  sheet.addTo(shadowRoot);
  shadowRoot.addEventListener(DOCUMENT_CHANGE, sheet.restore);
}
