// The built package, ready to use. Run `npm run build` first.

// Its address is worked out at run time, so that the type check does not need a build.
const load = (/** @type {string} */ name) => import(new URL(`../../dist/${name}`, import.meta.url).href);

const core = await load("core.js");
await core.init();

export const { Game } = core;
export const { Coach } = await load("coach.js");
