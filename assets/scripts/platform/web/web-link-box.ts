import type { WebHost } from './web-host';

const COVER_STYLE =
  'position:fixed;top:0;left:0;width:100%;height:100%;z-index:9;display:flex;flex-direction:column;' +
  'align-items:center;justify-content:center;background:#0008';
/** A smaller font would make an iPhone zoom in. */
const PART_STYLE =
  'box-sizing:border-box;width:80%;max-width:420px;margin:6px;padding:12px;border:0;border-radius:8px;' +
  'font:16px sans-serif;color:#111;background:#fff;word-break:break-all;resize:none;user-select:text;-webkit-user-select:text';

/** Shows a link over the game, selected, until the player closes it. Not `prompt`, which in-app browsers can drop. */
export function showLink({ document }: WebHost, link: string): void {
  const cover = document.createElement('div');
  const field = Object.assign(document.createElement('textarea'), { value: link, readOnly: true, rows: 6 });
  const close = Object.assign(document.createElement('button'), { textContent: '×', onclick: () => cover.remove() });
  cover.style.cssText = COVER_STYLE;
  field.style.cssText = close.style.cssText = PART_STYLE;
  cover.append(field, close);
  document.body.appendChild(cover);
  field.select();
}
