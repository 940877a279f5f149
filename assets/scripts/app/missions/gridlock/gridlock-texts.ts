export const GRIDLOCK_TEXTS = {
  headings: {
    name: { zh: '解围', en: 'GRIDLOCK' },
    won: { zh: '解围成功', en: 'CLEARED' },
    lost: { zh: '解围失败', en: 'STUCK' },
    allWon: { zh: '全部通关', en: 'ALL CLEAR' },
  },
  lines: {
    about: { zh: '按顺序放走每一颗陨石', en: 'Free them in the right order' },
    hint: { zh: '点箭头前方没有阻挡的陨石', en: 'Tap a meteor with a clear way out' },
    chapter1: { zh: '初出茅庐', en: 'First Steps' },
    chapter2: { zh: '渐入佳境', en: 'In Stride' },
    chapter3: { zh: '登峰造极', en: 'The Summit' },
    level: { zh: '{chapter} · 第 {level} 关', en: '{chapter} · level {level}' },
    left: { zh: '剩 {count}', en: '{count} left' },
    progress: { zh: '已过 {won} 关 · {stars} 颗星', en: '{won} cleared · stars: {stars}' },
    flawless: { zh: '一次都没点错', en: 'No mistakes' },
    mistakes: { zh: '点错 {count} 次', en: 'Mistakes: {count}' },
    stillLeft: { zh: '还剩 {count} 颗', en: '{count} still to go' },
    bestTime: { zh: '最快 {time}', en: 'Best time {time}' },
    firstWin: { zh: '首次过关！', en: 'Level cleared!' },
    next: { zh: '下一关', en: 'Next level' },
    levels: { zh: '选关', en: 'Levels' },
  },
  shareLines: {
    setup: { zh: '解围 · 第 {level} 关', en: 'Gridlock · {level}' },
    timeCaption: { zh: '用时', en: 'TIME' },
    leftCaption: { zh: '还剩', en: 'STILL STUCK' },
    chatWon: { zh: '解围第 {level} 关，我只用了 {time}，你来试试？', en: 'Gridlock {level} in {time}. Your turn!' },
    chatLost: { zh: '解围第 {level} 关难住我了，你来试试？', en: 'Gridlock {level} has me stuck. Your turn!' },
    post: { zh: '解围第{level}关', en: 'Gridlock {level}' },
  },
};

export const GRIDLOCK_WORDS = { ...GRIDLOCK_TEXTS.headings, ...GRIDLOCK_TEXTS.lines, ...GRIDLOCK_TEXTS.shareLines };
