// The import's words. A host replaces any of them through the element's `strings`.

const en = {
  importPaste: "Paste a game, or type a board",
  importFormats: "A save or link, a 2048verse replay, the original game’s JSON, or rows of tiles.",
  importGo: "Import game",
  importChoose: "Choose a file",
  importDrop: "or drop one here",
  importNothing: "Paste or type a game first.",
  importOneFile: "Import one file at a time.",
  importReading: "Reading the game…",
  importOpened: "The game was imported. It sets no record.",
  importUnverified:
    "The game was imported. Score unverified: its moves do not account for all {score} points.",
  importOffer: "The original 2048 left a game here, with a score of {score}.",
  importAccept: "Bring it over",

  // In English the core's own message says it best.
  faultTooLong: "{cause}",
  faultTooDeep: "{cause}",
  faultUnknown: "{cause}",
  faultExport: "{cause}",
  faultCutOff: "{cause}",
  faultNewer: "{cause}",
  faultDamaged: "{cause}",
  faultMove: "{cause}",
  faultSize: "{cause}",
  faultCell: "{cause}",
  faultRagged: "{cause}",
  faultRow: "{cause}",
  faultColumn: "{cause}",
  faultNoTile: "{cause}",
};

/** @typedef {keyof typeof en} ImportKey */

/** @type {Record<ImportKey, string>} */
const zh = {
  importPaste: "粘贴对局，或输入棋盘",
  importFormats: "支持存档或链接、2048verse 回放、原版游戏的 JSON，以及逐行写出的方块。",
  importGo: "导入对局",
  importChoose: "选择文件",
  importDrop: "或把文件拖到这里",
  importNothing: "请先粘贴或输入对局。",
  importOneFile: "一次只能导入一个文件。",
  importReading: "正在读取对局…",
  importOpened: "对局已导入，不计入纪录。",
  importUnverified: "对局已导入。分数未验证：现有的走法无法核实这 {score} 分。",
  importOffer: "原版 2048 在这里留下了一局，得分 {score}。",
  importAccept: "导入这一局",

  faultTooLong: "内容太长：上限为 40,000,000 字节、10,262,272 步。",
  faultTooDeep: "括号嵌套太深，上限为 16 层。",
  faultUnknown: "无法识别。请提供存档、对局链接、2048verse 回放，或不超过 100,000 字节的原版 JSON 或棋盘。",
  faultExport: "这是导出文件，请用菜单里的“导入”打开。",
  faultCutOff: "存档不完整，缺少结尾。",
  faultNewer: "存档来自更新的版本。",
  faultDamaged: "内容有误，无法读取（{cause}）",
  faultMove: "第 {first} 步有误或不完整，无法重放。",
  faultSize: "棋盘须有 2 至 8 行、2 至 8 列，并与声明的大小一致。",
  faultCell: "第 {first} 行第 {second} 列有误：应为空，或是位于该格、从 2 到 2^30 的 2 的幂。",
  faultRagged: "第 {first} 行有 {second} 格，与其他行不同。空格子请写 0。",
  faultRow: "无法确定第 {first} 行是空格子还是排版。请在空格子里写 0，或删去这一行。",
  faultColumn: "无法确定第 {first} 列是空格子还是排版。请在空格子里写 0，或删去这一列。",
  faultNoTile: "棋盘上没有方块。",
};

/** @type {Record<string, Record<ImportKey, string>>} */
export const IMPORT_STRINGS = { en, "zh-Hans": zh };
