// The coach's words. A host replaces any of them through the element's `strings`.

const en = {
  coach: "Coach",
  closeCoach: "Close the coach",
  autoplay: "Autoplay",
  stop: "Stop",
  speed: "Autoplay speed",
  perSecond: "Moves a second: {speed}",
  flatOut: "As fast as it can",
  thinking: "Thinking…",
  playing: "Playing. Move or press Esc to stop.",
  stopped: "Autoplay stopped.",
  resting: "An assisted game sets no record.",
  verdict: "{direction}: {grade}",
  bestMove: "best",
  closeMove: "good",
  worseMove: "worse",
  poorMove: "poor",
};

/** @type {Record<keyof typeof en, string>} */
const zh = {
  coach: "教练",
  closeCoach: "关闭教练",
  autoplay: "自动玩",
  stop: "停止",
  speed: "自动玩的速度",
  perSecond: "每秒 {speed} 步",
  flatOut: "最快",
  thinking: "思考中…",
  playing: "自动进行中，移动或按 Esc 即停止。",
  stopped: "已停止自动玩。",
  resting: "有辅助的对局不计入纪录。",
  verdict: "{direction}：{grade}",
  bestMove: "最佳",
  closeMove: "不错",
  worseMove: "较差",
  poorMove: "很差",
};

/** @type {Record<string, Record<keyof typeof en, string>>} */
export const COACH_STRINGS = { en, "zh-Hans": zh };
