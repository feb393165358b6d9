// Runs the manual's contest server.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";

export const [, SERVER_CODE] = readFileSync("docs/contests.md", "utf8").match(/```js\n(.*?)```/s);

/** It takes any free port on the loopback address. The caller kills it. */
export async function startContest(settings) {
  const server = spawn(process.execPath, ["--input-type=module", "--eval", SERVER_CODE], {
    env: { ...process.env, PORT: "0", ...settings },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [line] = await once(server.stdout, "data");
  return { server, url: String(line).trim() };
}
