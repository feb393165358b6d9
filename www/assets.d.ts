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

/** A file as Workbox lists it. One with a hash in its name has an `integrity`, and any other a `revision`. */
interface ReleaseFile {
  url: string;
  revision: string | null;
  integrity?: string;
  /** The scripts and style sheets that a page names. */
  loads?: string[];
}

/** This release, for the service worker. It caches `files` at once, and the rest when wanted. */
declare const RELEASE: { files: ReleaseFile[]; tables: ReleaseFile[]; languages: ReleaseFile[] };

declare module "*.js?worker" {
  /** As for a wasm file, but of a script that has been bundled for a worker. */
  const locate: () => URL | Uint8Array<ArrayBuffer>;
  export default locate;
}
