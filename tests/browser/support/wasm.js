/** Runs in a page before its scripts. Lists the memory of each wasm instance in `window.wasmMemories`. */
export function watchWasm() {
  window.wasmMemories = [];
  const note = (result) => {
    const { exports } = result.instance ?? result;
    window.wasmMemories.push(Object.values(exports).find((each) => each instanceof WebAssembly.Memory));
    return result;
  };
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct: (Instance, given) => note(new Instance(...given)),
  });
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const instantiate = WebAssembly[name];
    WebAssembly[name] = (...given) => instantiate(...given).then(note);
  }
}
