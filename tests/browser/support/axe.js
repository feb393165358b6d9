import axe from "axe-core";
import { animationsEnded, expect } from "./index.js";

export async function expectNoViolations(page, screen) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  // Text that is fading in has too little contrast.
  await animationsEnded(page);
  const found = await page.evaluate(async () =>
    (await axe.run({ resultTypes: ["violations"] })).violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    ),
  );
  expect.soft(found, screen).toEqual([]);
}
