import { copiedBy } from "./index.js";

/** Opens the share sheet with this button, copies its message, and closes it. */
export async function sharedText(game, { button = "Share", nickname } = {}) {
  const sheet = game.part("dialog");
  await game.button(button).click();
  if (nickname) await sheet.getByLabel("Nickname").fill(nickname);
  const text = await copiedBy(game.page, () =>
    sheet.getByRole("button", { name: "Copy", exact: true }).click(),
  );
  await sheet.getByText("Copied! Paste it").waitFor();
  await game.button("Close").press("Enter");
  await game.expectNoDialog();
  return text;
}

export const sharedLink = async (game, options) => (await sharedText(game, options)).split("\n").at(-1);
