// As much of a WebDriver client as one game needs. Playwright drives only its own builds of Firefox and WebKit.

export const KEYS = { left: "\uE012", up: "\uE013", right: "\uE014", down: "\uE015" };

export async function openSession(driver, capabilities) {
  const send = async (method, path, body) => {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(driver + path, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  const session = await send("POST", "session", { capabilities: { alwaysMatch: capabilities } });
  const path = `session/${session.sessionId}`;
  const post = (command, body = {}) => send("POST", `${path}/${command}`, body);
  const act = (type, actions) => post("actions", { actions: [{ type, id: type, actions }] });
  /** Calls a function in the page with the element, once that is ready. */
  const evaluate = (body) => {
    const script = `return customElements.whenDefined("game-2048").then(async () => {
      const element = document.querySelector("game-2048");
      await element.ready;
      return (${body})(element);
    })`;
    return post("execute/sync", { script, args: [] });
  };
  return {
    version: session.capabilities.browserVersion,
    evaluate,
    goto: (url) => post("url", { url }),
    reload: () => post("refresh"),
    press: (value) =>
      act(
        "key",
        ["keyDown", "keyUp"].map((type) => ({ type, value })),
      ),
    async click(find) {
      const moves = [{ type: "pointerMove", origin: await evaluate(find), x: 0, y: 0 }];
      await act("pointer", [...moves, ...["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }))]);
    },
    screenshot: async () => Buffer.from(await send("GET", `${path}/screenshot`), "base64"),
    close: () => send("DELETE", path),
  };
}
