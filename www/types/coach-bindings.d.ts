// The build puts wasm-bindgen's declarations in this file's place.
export * from "../../pkg/coach/twenty48.js";
