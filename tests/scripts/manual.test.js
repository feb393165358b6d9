import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";
import { root } from "../../scripts/lib/shell.js";

const markdown = new Marked(gfmHeadingId());
const html = (path) => markdown.parse(readFileSync(join(root, path), "utf8"));
const markdownIn = (folder) =>
  readdirSync(join(root, folder))
    .filter((name) => name.endsWith(".md"))
    .map((name) => join(folder, name));

test("every link and picture in the manual leads somewhere", () => {
  const links = [...markdownIn(""), ...markdownIn("docs")].flatMap((page) =>
    [...html(page).matchAll(/<(?:a href|img src)="([^":]+)"/g)].map(([, link]) => [page, link]),
  );
  const broken = links.filter(([page, link]) => {
    const [file, heading] = link.split("#");
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(join(root, target)) || (heading && !html(target).includes(` id="${heading}"`));
  });
  assert.ok(links.length > 50);
  assert.deepEqual(broken, []);
});
