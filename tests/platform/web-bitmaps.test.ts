import { trustsBitmaps } from '../../assets/scripts/platform/web/web-bitmaps';

test.each([
  [
    'Chrome on Android',
    true,
    'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/126.0.0.0 Mobile Safari/537.36',
  ],
  ['Safari', false, 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5) AppleWebKit/605.1.15 Version/17.5 Mobile Safari/604.1'],
  [
    'Chrome on an iPhone',
    false,
    'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5) AppleWebKit/605.1.15 CriOS/126.0 Safari/604.1',
  ],
  ['Firefox', false, 'Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0'],
])('%s loads pictures as bitmaps: %s', (_, isTrusted, userAgent) => {
  expect(trustsBitmaps({ navigator: { userAgent } })).toBe(isTrusted);
});
