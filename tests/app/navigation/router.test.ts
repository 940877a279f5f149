import { Router } from '../../../assets/scripts/app/navigation/router';
import { SCREENS } from '../../../assets/scripts/app/navigation/screens';

function startRouter() {
  const log = [];
  const router = new Router(SCREENS, { onShow: (id) => log.push(id), onClick: () => log.push('click') });
  const open = (id, parts = []) => router.open(id, { parts, onClose: () => log.push(`closed ${id}`) });
  return { router, open, log };
}

test('going back shows the screen beneath, and the title is never closed', () => {
  const { router, open, log } = startRouter();
  open('settings');
  open('device');
  for (let times = 0; times < 3; times++) router.back();
  expect(log).toEqual(['settings', 'device', 'closed device', 'settings', 'closed settings', 'title', 'title']);
});

test('a reset closes every screen, the top one first, and shows only the last that it opens', () => {
  const { router, open, log } = startRouter();
  for (const id of ['play', 'pause']) open(id);
  router.reset('missions', 'records');
  router.back();
  expect(log.slice(2)).toEqual(['closed pause', 'closed play', 'records', 'missions']);
});

test('a screen is made of its parts and then itself, and one that is not in the table is refused', () => {
  const { router, open } = startRouter();
  open('replay', ['roundHud']);
  expect(router.rows.map(({ id }) => id)).toEqual(['hud', 'roundHud', 'replay']);
  expect(() => open('shop')).toThrow('The table of screens has no row "shop".');
  expect(router.screen).toBe('replay');
});

test('a button acts and clicks only on the screen that is up, and not while that is locked', () => {
  const { router, open, log } = startRouter();
  const press = (shownAt, name, answer = true) => router.press(shownAt, () => log.push(name) && answer);
  const titleShownAt = router.shows;
  open('result');
  press(router.shows, 'too early');
  router.frame(1.1);
  press(titleShownAt, 'gone');
  press(router.shows, 'refused', false);
  press(router.shows, 'again');
  expect(log).toEqual(['result', 'refused', 'again', 'click']);
});

test('a result that is shown as it was left is not locked again', () => {
  const { router, open } = startRouter();
  for (const id of ['result', 'records', 'replay']) open(id);
  router.backAsLeft('records');
  expect([router.screen, router.isLocked]).toEqual(['result', false]);
});
