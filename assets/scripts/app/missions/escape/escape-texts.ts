export const ESCAPE_TEXTS = {
  headings: {
    name: { zh: '穿越', en: 'ESCAPE' },
    won: { zh: '穿越成功', en: 'ESCAPED' },
    lost: { zh: '坠毁', en: 'CRASHED' },
  },
  lines: {
    about: { zh: '一键飞行，穿过陨石墙', en: 'Fly the gaps with one finger' },
    hint: { zh: '点一下升一下，从空隙穿过去', en: 'Tap to rise, and fly through the gaps' },
    start: { zh: '点击起飞', en: 'Tap to fly' },
    standing: { zh: '穿越 · 已过 {gates} 道', en: 'Escape · gates: {gates}' },
    goal: { zh: '目标 {gates} 道', en: 'GOAL {gates}' },
    progress: { zh: '最远 {gates} 道', en: 'Most gates: {gates}' },
    nextStar: { zh: '穿过 {gates} 道，再得一颗星', en: 'The next star is at {gates} gates' },
    allStars: { zh: '全部穿过！', en: 'Through them all!' },
  },
  shareLines: {
    setup: { zh: '穿越', en: 'Escape' },
    caption: { zh: '穿过的陨石墙', en: 'GATES PASSED' },
    chat: { zh: '我穿过了 {gates} 道陨石墙，你来试试？', en: 'Gates passed: {gates}. Your turn!' },
    post: { zh: '穿越{gates}道墙', en: 'Gates: {gates}' },
  },
};
