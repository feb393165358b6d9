import { Game } from "./game.jsx";

export const dynamic = "force-dynamic";

export default async function Page() {
  // Bundled for the server, the core would get a URL that only a browser can fetch.
  const core = await import(/* webpackIgnore: true */ "twenty48/core");
  await core.init();
  return (
    <>
      <Game />
      <p id="core">{JSON.stringify(new core.Game({ seed: "hosts" }).board)}</p>
    </>
  );
}
