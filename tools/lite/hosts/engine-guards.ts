// Runs before the engine in a package from Creator, and does for it what the lite runtime does for itself.
// The engine offers no way in to any of this, so it stands between the engine and two of the host's calls.
import { optional, PICTURE_TRIES, Presence, restartWithoutPicture, RETRY_MS, watchWindow } from './watching';
import type { WatchedHost } from './watching';

type Sizes = Partial<Record<'windowWidth' | 'windowHeight' | 'screenWidth' | 'screenHeight', number>>;

interface GuardedHost extends WatchedHost {
  createImage(): HTMLImageElement;
  getWindowInfo?(): Sizes;
  getSystemInfoSync(): Sizes;
}

interface EngineScope {
  readonly cc?: {
    readonly director?: { readonly root?: { readonly device?: { readonly gl?: WebGLRenderingContext } } };
  };
}

/** `wx` or `tt`, which the build puts here. */
declare const guardedHost: GuardedHost;

function replaceCall(host: GuardedHost, name: keyof GuardedHost, value: unknown): void {
  Object.defineProperty(host, name, { value, configurable: true, enumerable: true, writable: true });
}

/** The engine measures the window again only at a resize event, which Douyin lacks and a fold may not send. */
function reportEveryResize(host: GuardedHost): void {
  const listeners: ((sizes: Sizes) => void)[] = [];
  let known = '';
  const look = (): void => {
    const sizes = optional(() => host.getWindowInfo?.() ?? host.getSystemInfoSync());
    const latest = [sizes?.windowWidth, sizes?.windowHeight, sizes?.screenWidth, sizes?.screenHeight].join();
    if (!sizes?.screenWidth || latest === known) return;
    known = latest;
    for (const listener of listeners) listener(sizes);
  };
  look();
  watchWindow(host, look);
  replaceCall(host, 'onWindowResize', (listener: (sizes: Sizes) => void) => listeners.push(listener));
}

/** The engine gives up at a picture's first failure, and sends one to the GPU as it comes, even while the game is hidden. */
function guardPictures(host: GuardedHost, presence: Presence): void {
  const create = host.createImage.bind(host);
  replaceCall(host, 'createImage', () => {
    const image = create();
    let tries = 1;
    const retry = (): void => {
      const { src } = image;
      image.src = src;
    };
    const guarded = (type: string, listener: (event: Event) => unknown) => (event: Event) => {
      if (type === 'error' && tries++ < PICTURE_TRIES) setTimeout(() => presence.whenShown(retry), RETRY_MS);
      else presence.whenShown(() => listener.call(image, event));
    };
    optional(() => {
      const listen = image.addEventListener.bind(image);
      image.addEventListener = (type: string, listener: unknown): void =>
        listen(type, guarded(type, listener as EventListener));
    });
    // The engine's first screen sets this handler instead, just after it has made the image.
    void Promise.resolve().then(
      () => image.onerror && (image.onerror = guarded('error', image.onerror) as OnErrorEventHandler),
    );
    return image;
  });
}

/** The engine cannot refill a context that was lost. A program of our own tells of one that came back empty. */
function watchContext(host: GuardedHost, presence: Presence): void {
  let witness: WebGLProgram | undefined;
  restartWithoutPicture(host, presence, () => {
    const gl = (GameGlobal as EngineScope).cc?.director?.root?.device?.gl;
    return gl !== undefined && !gl.isContextLost() && gl.isProgram((witness ??= gl.createProgram()));
  });
}

const presence = new Presence(guardedHost);
// A host that refuses one guard still gets the game, and the others.
for (const guard of [reportEveryResize, guardPictures, watchContext]) optional(() => guard(guardedHost, presence));
