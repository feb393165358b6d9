// What the build turns these imports into.

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.wasm?url" {
  const locate: () => URL;
  export default locate;
}

/** The files of this release, for the service worker. */
declare const RELEASE: { id: string; script: string; files: string[] };
