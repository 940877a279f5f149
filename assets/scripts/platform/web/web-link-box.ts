import type { LinkBoxWords } from '../contracts';
import type { WebHost } from './web-host';

/** The game's panels and buttons have two corners cut off. */
function cutBy(px: number): string {
  const far = `calc(100% - ${px}px)`;
  return `clip-path:polygon(${px}px 0,100% 0,100% ${far},${far} 100%,0 100%,0 ${px}px);`;
}

const STYLES = {
  cover:
    'position:fixed;top:0;left:0;width:100%;height:100%;z-index:9;display:flex;align-items:center;' +
    'justify-content:center;background:#02030ad9;color:#fff;font:600 15px system-ui,sans-serif;text-align:center',
  frame: `${cutBy(18)}width:86%;max-width:400px;padding:3px;background:linear-gradient(135deg,#c8f1ff 6%,#7189b5 12%,#35476b 88%,#4cc3ff 94%)`,
  panel: `${cutBy(16)}padding:0 18px 20px;background:linear-gradient(#122140,#080f22);box-shadow:inset 0 0 18px #4cc3ff55`,
  heading:
    'margin:0 12%;padding:10px;font-size:22px;font-weight:900;background:linear-gradient(#44567a,#2f3e5d 50%,#26334f 50%);' +
    'border-bottom:2px solid #4cc3ff;clip-path:polygon(0 0,100% 0,90% 100%,10% 100%)',
  advice: 'margin:16px 0 12px',
  // A smaller font would make an iPhone zoom in.
  field:
    'box-sizing:border-box;width:100%;padding:0;border:10px solid #050a18;border-radius:0;outline:1px solid #4f6a99;resize:none;' +
    'font:16px/22px monospace;color:#4cc3ff;background:#050a18;word-break:break-all;user-select:text;-webkit-user-select:text',
  close:
    `${cutBy(10)}width:100%;height:52px;margin-top:14px;border:2px solid #ffe9a0;border-color:#fff6cf #b84300 #8f3400 #ffe9a0;` +
    'font:inherit;font-size:22px;color:#2a1000;background:linear-gradient(#ffdb66,#ffb52e 48%,#ff9f1a 48%,#f57a0c);cursor:pointer',
};

/** Shows a link over the game, selected, until the player closes it. Not `prompt`, which in-app browsers can drop. */
export function showLink({ document }: WebHost, link: string, words: LinkBoxWords): void {
  const part = <Tag extends 'div' | 'textarea' | 'button'>(
    tag: Tag,
    style: string,
    ...inside: (Node | string)[]
  ): HTMLElementTagNameMap[Tag] => {
    const element = document.createElement(tag);
    element.style.cssText = style;
    element.append(...inside);
    return element;
  };
  const field = Object.assign(part('textarea', STYLES.field), { value: link, readOnly: true, rows: 4 });
  const close = part('button', STYLES.close, words.close);
  const [heading, advice] = [part('div', STYLES.heading, words.heading), part('div', STYLES.advice, words.advice)];
  const cover = part(
    'div',
    STYLES.cover,
    part('div', STYLES.frame, part('div', STYLES.panel, heading, advice, field, close)),
  );
  // Only a part of a long link is in sight, and a part is of no use.
  field.onclick = () => field.select();
  close.onclick = () => cover.remove();
  document.body.appendChild(cover);
  field.select();
}
