export const ORE_TEXTS = {
  headings: {
    name: { zh: '采矿', en: 'ORE RUSH' },
    won: { zh: '采矿成功', en: 'MINED OUT' },
    lost: { zh: '采矿失败', en: 'DIG FAILED' },
  },
  lines: {
    about: { zh: '凑齐三块矿石，限时采完', en: 'Match threes against the clock' },
    hint: { zh: '三块相同就消除，长按钻得更深', en: 'Take three alike. Hold to drill deeper.' },
    setup: { zh: '采矿 · {difficulty}', en: 'Ore Rush · {difficulty}' },
    terms: { zh: '{kinds} 种矿石 · {layers} 层 · {seconds} 秒', en: '{kinds} kinds · {layers} layers · {seconds} s' },
    target: { zh: '目标 {triples} / {target} 组', en: '{triples} of {target} threes' },
    timeLeft: { zh: '剩余时间', en: 'TIME LEFT' },
    progress: { zh: '最高 {points} 分', en: 'Best {points}' },
    start: { zh: '开始', en: 'Start' },
    undo: { zh: '撤回', en: 'Undo' },
    shuffle: { zh: '重排', en: 'Shuffle' },
    trayFull: { zh: '货舱满了', en: 'The tray is full' },
    timeUp: { zh: '时间到了', en: 'Time is up' },
    bonus: { zh: '剩 {seconds} 秒，加 {points} 分', en: '{seconds} s left: +{points}' },
    rank: { zh: '第 {rank} 名', en: 'No. {rank}' },
    unranked: { zh: '没进前十', en: 'Not in the top ten' },
    triples: { zh: '{triples} 组', en: 'Threes: {triples}' },
    inTime: { zh: '{time} 采完', en: 'Won in {time}' },
  },
  shareLines: {
    chat: { zh: '我采矿拿下 {score} 分，你来试试？', en: '{score} points in Ore Rush. Your turn!' },
    post: { zh: '采矿{score}分', en: 'Ore Rush: {score}' },
  },
};

export const ORE_WORDS = { ...ORE_TEXTS.headings, ...ORE_TEXTS.lines, ...ORE_TEXTS.shareLines };
