import type { LinkBoxWords, ShareOutcome, Sharing } from '../contracts';
import { withoutPictures } from '../drawing';
import type { Drawing } from '../drawing';
import type { ErrorLog } from '../error-log';
import { paint } from '../painter';
import type { WebHost } from './web-host';
import { showLink } from './web-link-box';

/** Web Share where the browser can share a file, else the PNG as a download and the link on the clipboard or the page. */
export function createWebSharing(host: WebHost, errors: ErrorLog): Sharing {
  let words: LinkBoxWords = { heading: '', advice: '', close: '×' };
  return {
    wordLinkBox: (given) => void (words = given),
    share({ title, picture, query, fileStem = 'card' }, done) {
      const fileName = `${fileStem}.png`;
      const dataUrl =
        errors.attempt('paint the card', () => toDataUrl(host, picture), null) ??
        errors.attempt('paint the card', () => toDataUrl(host, withoutPictures(picture)), null);
      if (dataUrl === null) {
        done('failed');
        return;
      }
      const link = query && `${host.location.href.replace(/[?#].*/, '')}?${query}`;
      // In the text, because apps that take a file often drop a `url`.
      const text = link ? `${title} ${link}` : title;
      const handOver = (): void => {
        const isCopied = Boolean(link) && errors.attempt('copy the link', () => copy(host, text), false);
        const outcome = download(host, dataUrl, fileName, errors);
        const isShown = link && !isCopied && errors.succeeds('show the link', () => showLink(host, link, words));
        done(isShown ? 'shown' : isCopied && outcome === 'saved' ? 'copied' : outcome);
      };
      const sharing = errors.attempt('share', () => startWebShare(host, text, dataUrl, fileName), null);
      if (!sharing) {
        handOver();
        return;
      }
      sharing.then(
        () => done('shared'),
        (error: { name?: string }) => (error.name === 'AbortError' ? done('cancelled') : handOver()),
      );
    },
    // A browser's menu shares the page's address, which a game cannot change.
    serveMenu: () => undefined,
  };
}

/** Not `toBlob`: Safari allows sharing only before the tap's handler has returned. */
function toDataUrl(host: WebHost, picture: Drawing): string {
  const canvas = host.document.createElement('canvas');
  paint(canvas, picture);
  return canvas.toDataURL('image/png');
}

function startWebShare(host: WebHost, text: string, dataUrl: string, fileName: string): Promise<void> | null {
  const { navigator } = host;
  if (typeof navigator.canShare !== 'function') return null;
  const binary = host.atob(dataUrl.slice(dataUrl.indexOf(',') + 1));
  const { length } = binary;
  const bytes = new Uint8Array(length);
  // Not `Uint8Array.from`, whose call for each byte takes longer than painting the card.
  for (let place = 0; place < length; place++) bytes[place] = binary.charCodeAt(place);
  const data = { text, files: [new host.File([bytes], fileName, { type: 'image/png' })] };
  return navigator.canShare(data) ? navigator.share(data) : null;
}

/** Not `navigator.clipboard`, which plain HTTP and many in-app browsers lack. */
function copy({ document }: WebHost, text: string): boolean {
  const field = document.createElement('textarea');
  field.value = text;
  // Read-only, so that no keyboard comes up.
  field.readOnly = true;
  field.style.cssText = 'position:fixed;top:0;opacity:0';
  document.body.appendChild(field);
  try {
    field.select();
    field.setSelectionRange(0, text.length);
    return document.execCommand('copy');
  } finally {
    field.remove();
  }
}

function download(host: WebHost, dataUrl: string, fileName: string, errors: ErrorLog): ShareOutcome {
  const save = (): void => {
    const link = host.document.createElement('a');
    link.href = dataUrl;
    link.download = fileName;
    link.click();
  };
  return errors.succeeds('save the card', save) ? 'saved' : 'failed';
}
