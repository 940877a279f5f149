// Every word of the main game; each side mission has its own. After adding a character, run `npm run art` to put it in the fonts.
import type { Language } from '../../platform/contracts';

export type Wording = Readonly<Record<Language, string>>;
export type Wordings<Key extends string = string> = Readonly<Record<Key, Wording>>;

/** Large text, in the display font only. */
export const HEADINGS = {
  paused: { zh: '暂停', en: 'PAUSED' },
  settings: { zh: '设置', en: 'SETTINGS' },
  over: { zh: '防线失守', en: 'GAME OVER' },
  volley: { zh: '{kills}连击', en: '{kills} IN ONE' },
  miss: { zh: '漏过', en: 'MISS' },
  surge: { zh: '陨石风暴', en: 'METEOR STORM' },
  bossWarning: { zh: '首领来袭', en: 'BOSS INBOUND' },
  bossDown: { zh: '击破首领', en: 'BOSS DOWN' },
  shrugged: { zh: '弹开', en: 'BLOCKED' },
  stripped: { zh: '破盾', en: 'SHATTERED' },
  armoury: { zh: '装备', en: 'GEAR' },
  challenge: { zh: '好友挑战', en: 'CHALLENGE' },
  dailyHeading: { zh: '每日星空', en: 'DAILY SKY' },
  won: { zh: '挑战成功', en: 'YOU WIN' },
  lost: { zh: '对手胜出', en: 'THEY WIN' },
  drawn: { zh: '打成平手', en: 'A DRAW' },
  records: { zh: '战绩', en: 'RECORDS' },
  missions: { zh: '更多玩法', en: 'MORE MODES' },
  error: { zh: '出错了', en: 'SORRY' },
  loading: { zh: '加载中', en: 'LOADING' },
  loadFailed: { zh: '加载失败', en: 'NOT LOADED' },
  sidebarHeading: { zh: '下次再来', en: 'COME BACK' },
};

/** Text in the text font only. */
export const LINES = {
  name: { zh: '蓄力齐射', en: 'CHARGE VOLLEY' },
  rule: { zh: '按住瞄准蓄力，松手击穿陨石', en: 'Hold to aim and charge. Release to fire.' },
  start: { zh: '点击开始', en: 'Tap to play' },
  easy: { zh: '简单', en: 'Easy' },
  normal: { zh: '普通', en: 'Normal' },
  hard: { zh: '困难', en: 'Hard' },
  score: { zh: '得分', en: 'SCORE' },
  bestScore: { zh: '最高分', en: 'BEST SCORE' },
  bestHit: { zh: '最佳一击', en: 'BEST HIT' },
  toBeat: { zh: '最高 {points}', en: 'BEST {points}' },
  hitSoFar: { zh: '最佳一击 ×{kills}', en: 'BEST HIT ×{kills}' },
  standing: { zh: '{difficulty} · {points} 分', en: '{difficulty} · {points} points' },
  hold: { zh: '按住，蓄到 {tier}', en: 'Hold for {tier}' },
  release: { zh: '松手！', en: 'Release!' },
  surgeDetail: { zh: '越来越快，顶住！', en: 'Faster from here. Hold on!' },
  endless: { zh: '无尽模式', en: 'Endless' },
  boss: { zh: '首领战', en: 'Boss' },
  bossRule: { zh: '每 {seconds} 秒来一个首领，蓄力破盾', en: 'A boss every {seconds} s. Charge to break it.' },
  bossSetup: { zh: '首领战 · {difficulty}', en: 'Boss · {difficulty}' },
  bossDue: { zh: '首领 {seconds} 秒', en: 'Boss in {seconds} s' },
  bossShielded: { zh: '蓄到 {tier} 才能破盾', en: 'Only {tier} or more breaks a shield' },
  bossOpen: { zh: '护盾已破，全力射击！', en: 'Shields down. Fire!' },
  bossDownDetail: { zh: '下一个会更强', en: 'The next one is stronger.' },
  bossFacts: {
    zh: '{difficulty} · {seconds} 秒 · 击破 {bosses} 个',
    en: '{difficulty} · {seconds} s · {bosses} beaten',
  },
  openArmoury: { zh: '装备', en: 'Gear' },
  weapons: { zh: '武器', en: 'WEAPON' },
  themes: { zh: '主题', en: 'THEME' },
  laser: { zh: '激光', en: 'Laser' },
  laserDetail: { zh: '一道直线，光束最宽', en: 'One straight beam, the widest' },
  scatter: { zh: '散射', en: 'Scatter' },
  scatterDetail: { zh: '两侧各多一道，蓄满最慢', en: 'Three beams. Slow to charge fully.' },
  homing: { zh: '追踪', en: 'Homing' },
  homingDetail: { zh: '自动锁定附近的目标', en: 'Locks on to a target near the aim' },
  rapid: { zh: '速射', en: 'Rapid' },
  rapidDetail: { zh: '点射和蓄满都最快', en: 'The quickest tap and full charge' },
  chargeCurve: { zh: '蓄力 {times} 秒', en: 'Charges in {times} s' },
  unlockIn: { zh: '再得 {points} 分解锁{weapon}', en: '{points} more to unlock {weapon}' },
  unlocked: { zh: '解锁{weapon}！点击装备', en: '{weapon} unlocked! Tap to equip.' },
  equipped: { zh: '已装备{weapon}', en: '{weapon} equipped' },
  spaceFleet: { zh: '星际舰队', en: 'Space Fleet' },
  apocalypseSmash: { zh: '末日打砖', en: 'Apocalypse Smash' },
  openMissions: { zh: '更多玩法', en: 'More modes' },
  missionWaits: { zh: '打完这局，再去「更多玩法」', en: 'Find it under More modes, after this.' },
  loadAdvice: { zh: '请检查网络后重试\n你的纪录都还在', en: 'Check your connection.\nYour records are safe.' },
  loadFailedNotice: { zh: '加载失败，请检查网络', en: 'Could not load. Check your connection.' },
  retry: { zh: '重试', en: 'Try again' },
  back: { zh: '返回', en: 'Back' },
  unplayed: { zh: '还没玩过', en: 'Not played yet' },
  resume: { zh: '继续', en: 'Resume' },
  restart: { zh: '重新开始', en: 'Restart' },
  openSettings: { zh: '设置', en: 'Settings' },
  home: { zh: '回到首页', en: 'Home' },
  sound: { zh: '音效', en: 'Sound' },
  haptics: { zh: '振动', en: 'Haptics' },
  shake: { zh: '画面晃动', en: 'Screen shake' },
  done: { zh: '完成', en: 'Done' },
  again: { zh: '再来一局', en: 'Again' },
  share: { zh: '分享', en: 'Share' },
  runFacts: {
    zh: '{difficulty} · 坚持 {seconds} 秒 · 击毁 {kills}',
    en: '{difficulty} · {seconds} s · {kills} destroyed',
  },
  newRecord: { zh: '新纪录！', en: 'New record!' },
  pastRecord: { zh: '新纪录！高出 {points} 分', en: 'New record, by {points}!' },
  atRecord: { zh: '追平最高分！', en: 'Level with your best!' },
  shortOfRecord: { zh: '距最高分还差 {points}', en: '{points} short of your best' },
  noRecord: { zh: '击毁陨石就能得分', en: 'Destroy a meteor to score' },
  noHit: { zh: '多按一会儿，能一击穿透一整排', en: 'Hold longer to pierce a whole line' },
  challengeFrom: { zh: '{callsign} 号炮手的成绩，等你超过', en: "Gunner {callsign}'s score to beat" },
  challengeOwn: { zh: '这是你自己的成绩，还能更高吗？', en: 'Your own score to beat' },
  challengeFacts: { zh: '{difficulty} · 最佳一击 ×{kills}', en: '{difficulty} · best hit ×{kills}' },
  challengeTerms: { zh: '陨石完全相同，武器也一样', en: 'The very same meteors, and the same weapon' },
  onLoan: { zh: '{weapon}（借用）', en: '{weapon} (on loan)' },
  startChallenge: { zh: '点击应战', en: 'Tap to take it on' },
  openChallenge: { zh: '去应战', en: 'Challenge' },
  challengeWaits: { zh: '收到挑战，打完这局再应战', en: 'A challenge waits after this run.' },
  ahead: { zh: '领先对手 {points}', en: '{points} AHEAD' },
  behind: { zh: '落后对手 {points}', en: '{points} BEHIND' },
  level: { zh: '与对手持平', en: 'LEVEL' },
  rivalBeaten: { zh: '已胜过对手！', en: 'CHALLENGE WON!' },
  pastRival: { zh: '对手 {rival} 分，你高出 {points}', en: 'You beat their {rival} by {points}' },
  atRival: { zh: '你和对手都是 {rival} 分', en: 'You both scored {rival}' },
  shortOfRival: { zh: '对手 {rival} 分，你还差 {points}', en: '{points} short of their {rival}' },
  reply: { zh: '回敬', en: 'Reply' },
  linkDamaged: { zh: '挑战链接有损坏，先来一局吧', en: 'That challenge link is damaged.' },
  linkNewer: { zh: '挑战来自新版本，请更新游戏', en: 'That challenge needs an update.' },
  linkCopied: { zh: '图片已保存，链接已复制', en: 'Picture saved, and link copied' },
  daily: { zh: '每日星空', en: 'Daily sky' },
  dailyToBeat: { zh: '今日最高 {points}', en: 'Your best today: {points}' },
  today: { zh: '今天', en: 'Today' },
  dailyUnplayed: { zh: '今天还没打过', en: 'Not played yet today' },
  dailyTerms: { zh: '今天人人都打这片星空，{hours} 小时后更换', en: 'One sky for everyone. New in {hours} h.' },
  noStreak: { zh: '每天一局，点亮一颗星', en: 'Play each day to build a streak' },
  streak: { zh: '连续 {days} 天', en: 'Streak: {days}' },
  dailyFacts: {
    zh: '{difficulty} · 连续 {days} 天 · 坚持 {seconds} 秒',
    en: '{difficulty} · streak: {days} · {seconds} s',
  },
  dailyBest: { zh: '今日最高！', en: 'Your best today!' },
  pastDaily: { zh: '今日最高！高出 {points} 分', en: 'Your best today, by {points}!' },
  atDaily: { zh: '追平今日最高！', en: 'Level with your best today!' },
  shortOfDaily: { zh: '距今日最高还差 {points}', en: '{points} short of your best today' },
  cutOff: { zh: '上次没打完', en: 'Cut off last time' },
  runLost: { zh: '上次没打完的一局无法恢复', en: 'Your last run cannot be restored.' },
  replay: { zh: '回放', en: 'Replay' },
  replayOf: { zh: '回放 · {difficulty}', en: 'REPLAY · {difficulty}' },
  replayGone: { zh: '这一局的回放没有保存', en: 'This run has no replay.' },
  replayDamaged: { zh: '回放有损坏，无法播放', en: 'This replay is damaged.' },
  replayNewer: { zh: '回放来自新版本，请更新游戏', en: 'This replay needs an update.' },
  openRecords: { zh: '战绩', en: 'Records' },
  top: { zh: '前十', en: 'Top ten' },
  recent: { zh: '最近', en: 'Recent' },
  lifetime: { zh: '总计', en: 'Lifetime' },
  endlessSetup: { zh: '无尽模式 · {difficulty}', en: 'Endless · {difficulty}' },
  recentHint: { zh: '点一局，看回放', en: 'Tap a run to watch it' },
  noRuns: { zh: '还没有成绩，去打一局吧', en: 'No runs here yet' },
  rowFacts: { zh: '最佳一击 ×{kills} · {seconds} 秒', en: 'Best hit ×{kills} · {seconds} s' },
  rowChallenge: { zh: '好友挑战', en: 'Challenge' },
  justNow: { zh: '刚才', en: 'Just now' },
  minutesAgo: { zh: '{count} 分钟前', en: '{count} min ago' },
  hoursAgo: { zh: '{count} 小时前', en: '{count} h ago' },
  daysAgo: { zh: '{count} 天前', en: '{count} d ago' },
  totalRuns: { zh: '局数', en: 'RUNS' },
  totalKills: { zh: '击毁', en: 'KILLS' },
  totalMisses: { zh: '漏过', en: 'MISSES' },
  totalFacts: { zh: '总得分 {points} · 最长连续 {days} 天', en: '{points} points · longest streak: {days}' },
  shotsByTier: { zh: '各档射击次数', en: 'SHOTS BY TIER' },
  runsByHit: { zh: '每局的最佳一击', en: 'RUNS BY BEST HIT' },
  cardSaved: { zh: '图片已保存', en: 'Picture saved' },
  shareFailed: { zh: '没能分享，请再试一次', en: 'Could not share. Try again.' },
  saveFailed: { zh: '纪录暂时存不了，稍后会再试', en: 'Cannot save just now. Will retry.' },
  saveDamaged: { zh: '存档有损坏，已尽量恢复', en: 'Save damaged. Kept what it could.' },
  saveNewer: { zh: '存档来自新版本，请更新游戏', en: 'Newer save found. Please update.' },
  errorDetail: { zh: '游戏遇到了一点问题\n你的纪录都还在', en: 'Something went wrong.\nYour records are safe.' },
  update: { zh: '重启更新', en: 'Update' },
  sidebar: { zh: '侧边栏', en: 'Sidebar' },
  sidebarRule: { zh: '从首页侧边栏，一步回到战场', en: 'The sidebar is the quick way back.' },
  sidebarStep1: { zh: '点下方按钮，打开侧边栏', en: 'Open it with the button below' },
  sidebarStep2: { zh: '在里面点「蓄力齐射」', en: 'Tap Charge Volley there' },
  sidebarGo: { zh: '去侧边栏', en: 'Open the sidebar' },
  sidebarLater: { zh: '以后再说', en: 'Later' },
  sidebarReturn: { zh: '欢迎从侧边栏回来！', en: 'Welcome back!' },
  sidebarFailed: { zh: '没能打开侧边栏，请再试一次', en: 'Could not open the sidebar.' },
  publishClip: { zh: '发布录屏', en: 'Post clip' },
  clipUnfinished: { zh: '录屏还在生成，请稍后再点', en: 'The clip is still being made.' },
  clipShort: { zh: '录屏不足 3 秒，无法发布', en: 'A clip must be over 3 seconds.' },
  clipLost: { zh: '这一局没能录下来，再来一局吧', en: 'This run was not recorded.' },
  // The official wording, which must be shown whole.
  adviceHeading: { zh: '健康游戏忠告', en: 'Play in good health' },
  advice: {
    zh: '抵制不良游戏，拒绝盗版游戏。注意自我保护，谨防受骗上当。\n适度游戏益脑，沉迷游戏伤身。合理安排时间，享受健康生活。',
    en: 'Avoid harmful and pirated games. Beware of scams.\nPlay in moderation, and plan your time.',
  },
};

/** The device check of debug builds, in the text font. */
export const DEVICE_LINES = {
  deviceCheck: { zh: '设备检测', en: 'Device check' },
  frames: {
    zh: '{fps} 帧 · 最慢 {worstMs} 毫秒 · 绘制 {drawCalls} 次',
    en: '{fps} fps · worst {worstMs} ms · draw calls {drawCalls}',
  },
  framesNow: { zh: '现在  {frames}', en: 'Now  {frames}' },
  framesInPlay: { zh: '局中  {frames}', en: 'In play  {frames}' },
  hostFacts: { zh: '平台  {host} · 基础库 {library}', en: 'Host  {host} · library {library}' },
  deviceFacts: { zh: '设备  {device}', en: 'Device  {device}' },
  windowFacts: { zh: '画面  {window} · 引擎 {engine}', en: 'Window  {window} · engine {engine}' },
  safeAreaFacts: { zh: '安全区（绿）  {edges}', en: 'Safe area (green)  {edges}' },
  capsuleFacts: { zh: '胶囊（黄）  {edges}', en: 'Capsule (yellow)  {edges}' },
  trialFacts: { zh: '音效  {sound} · 存储 {storage}', en: 'Sound  {sound} · storage {storage}' },
  shareFacts: { zh: '分享  {share} · 来自 {link}', en: 'Share  {share} · came by {link}' },
  proofHolds: { zh: '试玩一致  {result} = {recorded}', en: 'Bot run agrees  {result} = {recorded}' },
  proofDiffers: { zh: '试玩不一致  {result}，应得 {recorded}', en: 'Bot run differs  {result}, not {recorded}' },
  playtestRuns: {
    zh: '玩家  前 5 分钟 {early} 局 · 之后 {later} 局',
    en: 'Player  runs in first 5 min {early} · later {later}',
  },
  playtestActs: {
    zh: '最佳一击 ×{kills} · 重来 {retries} 次 · 分享 {shares} 次',
    en: 'Best hit ×{kills} · retries {retries} · shares opened {shares}',
  },
  noErrors: { zh: '没有出错', en: 'No errors' },
  pulseLight: { zh: '轻振', en: 'Light' },
  pulseMedium: { zh: '中振', en: 'Medium' },
  pulseHeavy: { zh: '重振', en: 'Heavy' },
  pulseLong: { zh: '长振', en: 'Long' },
  timing: { zh: '蓄力 {times}', en: 'Tiers {times}' },
  trialTiming: { zh: '试玩蓄力，不计纪录', en: 'Trial tier times set no record' },
  storage: { zh: '存储', en: 'Storage' },
};

/** Set in the system's font, on the card or by the host. Douyin shows 8 characters of a title and 14 of a caption. */
const SHARE_LINES = {
  dare: { zh: '你能超过我吗？', en: 'Can you beat it?' },
  dareWon: { zh: '我赢了，敢再来吗？', en: 'Beat you. Rematch?' },
  dareLost: { zh: '再比一局？', en: 'Best of three?' },
  scoreOf: { zh: '{callsign} 号炮手的得分', en: 'GUNNER {callsign} SCORED' },
  chatWon: { zh: '我拿下 {score} 分，超过了你的 {rival} 分，敢再来吗？', en: '{score} beats your {rival}. Your turn!' },
  chatLost: {
    zh: '我 {score} 分，没追上你的 {rival} 分，再比一局？',
    en: '{score} to your {rival}. Can you do it again?',
  },
  chatDrawn: { zh: '都是 {score} 分，再来一局分胜负！', en: 'Level at {score}. Your turn!' },
  postWon: { zh: '我赢了你的挑战', en: 'Challenge won' },
  postLost: { zh: '不服，再比一局', en: 'Best of three?' },
  postDrawn: { zh: '平手，再比一局', en: 'A draw' },
  chatTitle: {
    zh: '我一击打穿 {kills} 颗陨石，拿下 {score} 分，你来试试？',
    en: '{kills} meteors in one shot and {score} points. Your turn!',
  },
  chatTitleScore: { zh: '我在蓄力齐射拿下 {score} 分，你来试试？', en: '{score} points in Charge Volley. Your turn!' },
  chatTitleBoss: {
    zh: '我击破了 {bosses} 个首领，拿下 {score} 分，你来试试？',
    en: 'Bosses beaten: {bosses}, with {score} points. Your turn!',
  },
  postTitleBoss: { zh: '击破{bosses}个首领', en: 'Bosses beaten: {bosses}' },
  postTitle: { zh: '一击穿{kills}颗陨石', en: '{kills} in one shot' },
  postCaption: { zh: '{score}分，等你来战', en: '{score} points. Your turn!' },
  inviteTitle: { zh: '一击能穿几颗？', en: 'How many in one shot?' },
  inviteHold: { zh: '按住蓄力', en: 'Hold to charge' },
  inviteRelease: { zh: '松手齐射', en: 'Release to fire' },
};

export const TEXTS = { ...HEADINGS, ...LINES, ...DEVICE_LINES, ...SHARE_LINES };

export type TextKey = keyof typeof TEXTS;
export type TextValues = Readonly<Record<string, string | number>>;
/** Gives a text in the player's language, with its `{blanks}` filled. */
export type Translate<Key extends string = TextKey> = (key: Key, values?: TextValues) => string;

export function isTextKey(key: string): key is TextKey {
  return Object.keys(TEXTS).includes(key);
}

export function translator(language: Language): Translate {
  return translatorOf<TextKey>(TEXTS, language);
}

export function translatorOf<Key extends string>(wordings: Wordings<Key>, language: Language): Translate<Key> {
  return (key, values = {}) =>
    wordings[key][language].replace(/\{(\w+)\}/g, (blank, name: string) => {
      const value = values[name] ?? blank;
      return typeof value === 'number' ? formatNumber(value) : value;
    });
}

/** Such as 1:05. */
export function formatClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}

/** Groups thousands without `Intl`, which mini-game hosts may lack. */
export function formatNumber(value: number): string {
  return String(Math.floor(value)).replace(/\B(?=(\d{3})+$)/g, ',');
}
