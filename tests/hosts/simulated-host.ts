// WeChat and Douyin as their references describe them. A call that is not here is not documented, or not needed.
import type { BuiltPackage } from './built-package';
import { documentedCanvas } from './documented-canvas';
import { ManualClock } from '../../tools/browser/manual-clock';
import { capsuleOf } from './screens';
import type { Screen } from './screens';
import { simulatedAudio } from './simulated-audio';
import type { Heard } from './simulated-audio';
import { SimulatedDouyinEntries } from './simulated-douyin-entries';
import { SimulatedFiles, USER_FOLDER } from './simulated-files';
import { simulatedImage } from './simulated-image';
import { SimulatedRecorder } from './simulated-recorder';

export type HostName = 'wechat' | 'douyin';

/** What draws: Chromium in the browser tests, and stand-ins in Node. */
export interface Graphics {
  screenCanvas();
  offscreenCanvas();
  /** Gives a picture's size, and the `bitmap` that a canvas draws, when it has decoded it. */
  decode(path: string, loaded: (picture) => void): void;
}

export interface HostSettings {
  name: HostName;
  screen: Screen;
  pixelRatio?: number;
  storage?: Record<string, unknown>;
  /** How the player came in. */
  launch?: object;
}

const DEVICE = { model: 'Simulated phone', system: 'Test 1.0', language: 'zh_CN' };
/** On these systems Douyin has the calls, but each shows a toast and fails. */
const DOUYIN_REFUSES = {
  openHarmony: ['shareAppMessage', 'onShareAppMessage', 'getGameRecorderManager'],
  windows: [
    'shareAppMessage',
    'getGameRecorderManager',
    'checkScene',
    'navigateToScene',
    'vibrateShort',
    'vibrateLong',
  ],
};
/** The engine sets these for a label with an outline. */
const ENGINE_CANVAS_MEMBERS = ['shadowBlur', 'shadowOffsetX', 'shadowOffsetY'];
const TOUCH_EVENTS = { start: 'TouchStart', move: 'TouchMove', end: 'TouchEnd', cancel: 'TouchCancel' };
const MOUSE_EVENTS = { start: 'MouseDown', move: 'MouseMove', end: 'MouseUp' };

export class SimulatedHost {
  /** The `wx` or `tt` object. A test may remove or replace its calls. */
  readonly api;
  /** The part of it that is there only for a package with the real engine. */
  readonly engineCalls: object | null;
  readonly name: HostName;
  screen: Screen;
  readonly storage: Record<string, unknown>;
  readonly heard: Heard[] = [];
  readonly vibrations: string[] = [];
  /** Each with the picture that it names, if any. */
  readonly shares = [];
  readonly modals: string[] = [];
  /** The calls for which the host has shown the player an error. */
  readonly toasts: string[] = [];
  isScreenKeptOn = false;
  /** A test may say which loads of a picture fail. */
  failsPicture = (_path: string) => false;
  /** The lowest that Web Audio allows, since every launch makes all its sounds. A test of their making sets a phone's. */
  sampleRate = 8000;
  readonly audioContexts = [];
  /** Where the game has sent the player: the sidebar, a restart, or a restart into an update. */
  readonly departures: string[] = [];
  readonly clock = new ManualClock();
  readonly recorder = new SimulatedRecorder(this.clock, (video) => this.saveFile(video));
  readonly packageFiles: SimulatedFiles;
  launch: object;
  /** The first that was made, which is the screen. */
  canvas = null;
  /** Fingers on the glass, by id. */
  readonly fingers = new Map<number, object>();
  private readonly files = new Map<string, unknown>();
  private readonly listeners: Record<string, ((event?) => unknown)[]> = {};
  readonly device = { ...DEVICE, platform: 'ios' };
  readonly entries = new SimulatedDouyinEntries(this.device);
  /** The share entries of the capsule's menu that are switched on. */
  private menus: string[];

  constructor(
    { name, screen, pixelRatio = 1, storage = {}, launch = {} }: HostSettings,
    private readonly graphics: Graphics,
    private readonly built?: BuiltPackage,
  ) {
    this.name = name;
    this.screen = screen;
    this.storage = storage;
    this.launch = { query: {}, ...launch };
    this.menus = name === 'douyin' ? ['shareAppMessage'] : [];
    this.packageFiles = new SimulatedFiles(built, this.clock, this.heard);
    this.engineCalls = built?.hasEngine ? this.callsOfTheEngine() : null;
    this.api = {
      ...this.commonCalls(),
      ...(name === 'wechat' ? this.wechatCalls(pixelRatio) : this.douyinCalls(pixelRatio)),
      ...this.engineCalls,
    };
  }

  /** Takes away what the host lacks on this system. */
  runOn(platform: string) {
    this.device.platform = platform;
    if (platform === 'ohos') delete this.api.createWebAudioContext;
    for (const call of (this.name === 'douyin' && DOUYIN_REFUSES[platform]) || []) {
      this.api[call] = (options) => {
        this.toasts.push(call);
        options?.fail?.({
          errNo: 10302,
          errMsg: `${call}:fail The feature is not available in current operating system`,
        });
      };
    }
  }

  /** Gives the stacks that the host's error report receives from now on. Without this, an uncaught error fails the test. */
  openErrorReport() {
    const stacks: string[] = [];
    this.clock.onUncaught = ({ message, stack }: Error) => {
      stacks.push(stack);
      this.emit(
        'Error',
        this.name === 'wechat' ? { message: `MiniProgramError\n${message}\n${stack}` } : { message, stack },
      );
    };
    return stacks;
  }

  emit(event: string, detail?) {
    return (this.listeners[event] ?? []).map((listener) => listener(detail));
  }

  touch(phase: keyof typeof TOUCH_EVENTS, x: number, y: number, identifier = 0) {
    // Douyin documents only the second pair. Its adapter in the engine reads the first, so phones must have that too.
    const [client, screen] = [
      { clientX: x, clientY: y, pageX: x, pageY: y },
      { screenX: x, screenY: y },
    ];
    const finger = {
      identifier,
      ...(this.name === 'douyin' && screen),
      ...((this.name === 'wechat' || this.built?.hasEngine) && client),
    };
    if (phase === 'start' || phase === 'move') this.fingers.set(identifier, finger);
    else this.fingers.delete(identifier);
    this.entries.isInTouchEnd = phase === 'end';
    // On a PC, WeChat tells of the mouse both as itself and as a finger.
    if (this.name === 'wechat' && this.device.platform === 'windows')
      this.emit(MOUSE_EVENTS[phase], { x, y, button: 0 });
    this.emit(TOUCH_EVENTS[phase], { touches: [...this.fingers.values()], changedTouches: [finger], timeStamp: 0 });
    this.entries.isInTouchEnd = false;
    this.clock.settle();
  }

  hide() {
    this.isScreenKeptOn = false;
    this.emit('Hide');
  }

  show(options = {}) {
    this.emit('Show', { query: {}, ...options });
  }

  /** The player shares from the capsule's menu. */
  shareFromMenu(channel?: string) {
    if (!this.menus.includes('shareAppMessage')) throw new Error("The menu's share entry is switched off.");
    this.post(this.emit('ShareAppMessage', { channel }).pop());
  }

  /** WeChat offers this only beside the entry for a friend. */
  shareToMoments() {
    if (String(this.menus) !== 'shareAppMessage,shareTimeline') throw new Error('The menu has no entry for Moments.');
    const message = this.emit('ShareTimeline').pop() as { imagePreviewUrl: string };
    this.post({ ...message, preview: this.files.get(message.imagePreviewUrl) });
  }

  private post({ success: _success = null, fail: _fail = null, ...message }) {
    const path =
      this.name === 'wechat' ? message.imageUrl : message.channel === 'picture' && message.extra?.picturePath[0];
    const video = message.channel === 'video' ? (this.files.get(message.extra?.videoPath) ?? 'camera') : undefined;
    this.shares.push({ ...message, picture: this.files.get(path), video });
  }

  private events(...names: string[]) {
    const subscribe = (name) => (listener) => void (this.listeners[name] ??= []).push(listener);
    return Object.fromEntries(names.map((name) => [`on${name}`, subscribe(name)]));
  }

  private windowInfo(pixelRatio: number) {
    const { width, height, top, bottom } = this.screen;
    const safeArea = { left: 0, right: width, width, top, bottom: height - bottom, height: height - top - bottom };
    return { pixelRatio, screenWidth: width, screenHeight: height, windowWidth: width, windowHeight: height, safeArea };
  }

  private newAudio(hasState: boolean) {
    this.audioContexts.push(simulatedAudio(this.heard, hasState, () => this.clock.nowMs, this.sampleRate));
    return this.audioContexts.at(-1);
  }

  private fileCalls() {
    return {
      env: { USER_DATA_PATH: USER_FOLDER },
      getFileSystemManager: () => this.packageFiles.getFileSystemManager(),
    };
  }

  /** What only the engine's own start-up calls. */
  private callsOfTheEngine() {
    const idle = (...calls: string[]) => Object.fromEntries(calls.map((call) => [call, () => undefined]));
    return {
      ...idle('startAccelerometer', 'stopAccelerometer', 'onAccelerometerChange', 'offAccelerometerChange'),
      ...idle('onNetworkStatusChange', 'setPreferredFramesPerSecond', 'getNetworkType'),
      ...idle('onKeyboardInput', 'onKeyboardConfirm', 'onKeyboardComplete', 'getBatteryInfoSync', 'offTouchStart'),
      ...this.events('DeviceOrientationChange'),
      ...this.fileCalls(),
    };
  }

  private saveFile(contents) {
    const path = `temp://${this.files.size}`;
    this.files.set(path, contents);
    return path;
  }

  private commonCalls() {
    return {
      ...this.events(
        'Show',
        'Hide',
        'Error',
        'MemoryWarning',
        'ShareAppMessage',
        'DeviceOrientationChange',
        ...Object.values(TOUCH_EVENTS),
      ),
      createCanvas: () =>
        this.canvas === null
          ? (this.canvas = Object.assign(this.graphics.screenCanvas(), {
              width: this.screen.width,
              height: this.screen.height,
            }))
          : documentedCanvas(
              this.graphics.offscreenCanvas(),
              (picture) => this.saveFile(picture),
              this.built?.hasEngine ? ENGINE_CANVAS_MEMBERS : [],
            ),
      createImage: () =>
        simulatedImage(this.built, this.clock, this.graphics.decode, (path) => this.failsPicture(path)),
      loadSubpackage: (request) => this.packageFiles.loadSubpackage(request),
      createInnerAudioContext: () => this.packageFiles.createInnerAudioContext(),
      getStorageSync: (key) => this.storage[key] ?? '',
      setStorageSync: (key, value) => void (this.storage[key] = value),
      getLaunchOptionsSync: () => this.launch,
      getUpdateManager: () => ({
        ...this.events('UpdateReady'),
        applyUpdate: () => void this.departures.push('update'),
      }),
      getPerformance: () => ({ now: () => 1000 * this.clock.nowMs }),
      vibrateLong: () => void this.vibrations.push('long'),
      setKeepScreenOn: ({ keepScreenOn }) => void (this.isScreenKeptOn = keepScreenOn),
      showModal: ({ content }) => void this.modals.push(content),
    };
  }

  private wechatCalls(pixelRatio: number) {
    return {
      ...this.events('WindowResize', 'WindowStateChange', 'AudioInterruptionBegin', 'AudioInterruptionEnd'),
      ...this.events('Wheel', ...Object.values(MOUSE_EVENTS)),
      getWindowInfo: () => this.windowInfo(pixelRatio),
      getAppBaseInfo: () => ({ version: '8.0.60', SDKVersion: '3.15.2' }),
      getDeviceInfo: () => this.device,
      ...this.fileCalls(),
      restartMiniProgram: () => void this.departures.push('restart'),
      getSystemInfoSync: () => ({
        ...this.windowInfo(pixelRatio),
        ...this.device,
        version: '8.0.20',
        SDKVersion: '2.20.0',
      }),
      getMenuButtonBoundingClientRect: () => capsuleOf(this.screen),
      createWebAudioContext: () => this.newAudio(true),
      vibrateShort: ({ type = 'short' }) => void this.vibrations.push(type),
      showShareMenu: ({ menus }) => void (this.menus = menus),
      ...this.events('ShareTimeline'),
      showShareImageMenu: ({ path, ...options }) => {
        this.post({ ...options, imageUrl: path });
        options.success();
      },
      shareAppMessage: (message) => this.post(message),
    };
  }

  private douyinCalls(pixelRatio: number) {
    return {
      getSystemInfoSync: () => ({
        ...this.windowInfo(pixelRatio),
        ...this.device,
        appName: 'Douyin',
        version: '36.0.0',
        SDKVersion: '3.90.0',
      }),
      restartMiniProgramSync: () => void this.departures.push('restart'),
      getGameRecorderManager: () => this.recorder.api,
      checkScene: ({ scene, success }) => void this.clock.after(0, () => success({ isExist: scene === 'sidebar' })),
      navigateToScene: ({ scene }) => void this.departures.push(scene),
      ...this.entries.calls,
      ...this.events('FeedStatusChange'),
      getMenuButtonLayout: () => capsuleOf(this.screen),
      getAudioContext: () => this.audioContexts[0] ?? this.newAudio(false),
      vibrateShort: () => void this.vibrations.push('short'),
      shareAppMessage: (message) => {
        this.post(message);
        message.success?.();
      },
    };
  }
}
