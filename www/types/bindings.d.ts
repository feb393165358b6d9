// The build puts wasm-bindgen's declarations in this file's place.
export * from "../../pkg/everything/twenty48.js";
