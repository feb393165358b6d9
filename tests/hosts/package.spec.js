import { root } from "../../scripts/lib/shell.js";
import { expect, install, installApp, modelAfter, need, run, test } from "./support/index.js";

test("in Node, the core plays and the element imports", () => {
  expect(JSON.parse(run(installApp("node"), ["node", "play.js"]))).toEqual(modelAfter(["left", "up"]));
});

test("in Node, the coach plays thousands of moves with no flag", () => {
  expect(Number(run(installApp("node"), ["node", "long.js"]))).toBeGreaterThan(10_000);
});

test("the types compile strictly, without React's and with them", () => {
  const app = installApp("types");
  const check = (...args) => {
    run(app, ["node_modules/.bin/tsc", ...args, "--module", "nodenext"]);
    run(app, ["node_modules/.bin/tsc", ...args, "--module", "preserve"]);
  };
  const strict = ["--noEmit", "--strict", "--skipLibCheck", "false", "--target", "es2022"];
  check(...strict, "plain.ts");
  install(app, ["@types/react@19.3.4"]);
  check(...strict, "--jsx", "react-jsx", "plain.ts", "react.tsx");
});

test("actionlint passes the workflows", () => {
  expect(run(root, [need("actionlint")])).toBe("");
});
