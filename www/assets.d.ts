// What the build turns these imports into.

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.wasm?url" {
  /** The file itself in 2048.html, and its address everywhere else. */
  const locate: () => URL | Uint8Array<ArrayBuffer>;
  export default locate;
}

declare module "*.bin?url" {
  /** A table's address. 2048.html has none. */
  const locate: () => URL | undefined;
  export default locate;
}

/** The files of this release, for the service worker. It keeps `files` at once, and the rest when wanted. */
declare const RELEASE: {
  id: string;
  script: string;
  files: string[];
  tables: string[];
  languages: string[];
  importers: string[];
};

declare module "*.js?worker" {
  /** As for a wasm file, but of a script that has been bundled for a worker. */
  const locate: () => URL | Uint8Array<ArrayBuffer>;
  export default locate;
}
