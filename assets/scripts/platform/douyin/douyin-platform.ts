import type { DeviceReport, Platform } from '../contracts';
import { ErrorLog } from '../error-log';
import { createHaptics } from '../haptics';
import { withCommonParts } from '../minigame/common';
import { HostLifecycle } from '../minigame/lifecycle';
import { metricsFrom } from '../minigame/metrics';
import { DOUYIN_PROFILE } from '../profiles';
import { PcmSpeaker } from '../speaker';
import type { DouyinHost, DouyinScope } from './douyin-host';
import { DouyinRecorder } from './douyin-recorder';
import { createDouyinSharing } from './douyin-sharing';
import { createSidebar } from './douyin-sidebar';

export function createDouyinPlatform({ host, sidebarCalls, earlyEntrance }: DouyinScope): Platform {
  const errors = new ErrorLog();
  const speaker = new PcmSpeaker(() => host.getAudioContext(), errors, { isShared: true });
  const lifecycle = new HostLifecycle(host, errors, earlyEntrance);
  return {
    ...withCommonParts(host, { profile: DOUYIN_PROFILE, errors, speaker, lifecycle }),
    haptics: createHaptics(DOUYIN_PROFILE, errors, (pulse) =>
      host[pulse === 'long' ? 'vibrateLong' : 'vibrateShort'](errors.onFail('vibrate')),
    ),
    sharing: createDouyinSharing(host, errors),
    sidebar: createSidebar(sidebarCalls, lifecycle, errors),
    recorder: errors.attempt('find the recorder', () => new DouyinRecorder(host, errors), null),
    readScreen: () => metricsFrom(readDevice(host, errors)),
    readDevice: () => readDevice(host, errors),
  };
}

function readDevice(host: DouyinHost, errors: ErrorLog): DeviceReport {
  const info = errors.attempt('read the window', () => host.getSystemInfoSync(), undefined) ?? {};
  return {
    // Partner apps run the same package, so the name matters.
    host: info.appName && `${info.appName} ${info.version}`,
    library: info.SDKVersion,
    device: info.model && `${info.model}, ${info.system}`,
    widthPt: info.screenWidth,
    heightPt: info.screenHeight,
    pixelRatio: info.pixelRatio,
    safeArea: info.safeArea,
    capsule: errors.attempt('find the capsule', () => host.getMenuButtonLayout(), undefined),
  };
}
