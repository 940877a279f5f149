import fc from 'fast-check';
import { TouchAdapter } from '../../assets/scripts/platform/touch';

/** Gives what the game hears, as "kind x". A finger's x is its id. */
function heard(...steps) {
  const touch = new TouchAdapter(6);
  const log = [];
  touch.listen((kind, { x }) => log.push(`${kind} ${x}`));
  for (const [call, id, edgeGapPt = 100] of steps) {
    touch[call](['cancel', 'keepOnly'].includes(call) ? id : { id, x: id, y: 0, edgeGapPt });
  }
  return log;
}

test('one finger presses, aims and releases', () => {
  expect(heard(['start', 1], ['move', 1], ['end', 1])).toEqual(['press 1', 'aim 1', 'release 1']);
});

test('a touch at the very edge is a grip, and leaves the turret to the next finger', () => {
  expect(heard(['start', 1, 5], ['start', 2, 6], ['end', 1], ['end', 2])).toEqual(['press 2', 'release 2']);
});

test('an id that starts twice drops its old charge', () => {
  expect(heard(['start', 1], ['start', 1], ['end', 1])).toEqual(['press 1', 'cancel 1', 'press 1', 'release 1']);
});

test('a forgotten finger counts for nothing until it touches again', () => {
  expect(heard(['start', 1], ['forget'], ['move', 1], ['end', 1], ['start', 1])).toEqual([
    'press 1',
    'cancel 1',
    'press 1',
  ]);
});

test('whatever the fingers do, the game hears whole holds of one finger each', () => {
  const id = fc.nat(3);
  const step = fc.oneof(
    fc.tuple(fc.constantFrom('start', 'start', 'move', 'end', 'cancel', 'forget', 'yieldToNextFinger'), id),
    fc.tuple(fc.constant('keepOnly'), fc.array(id)),
  );
  const property = fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
    const log = heard(...steps, ['keepOnly', []]).map((entry) => `${entry};`);
    expect(log.join('')).toMatch(/^(press (\d);(aim \2;)*(release|cancel) \2;)*$/);
  });
  fc.assert(property);
});

test('a finger that yields is released by the next, which does not yield unless it is told to', () => {
  const steps = [['start', 1], ['yieldToNextFinger'], ['start', 2], ['end', 1], ['start', 3], ['end', 2]];
  expect(heard(...steps)).toEqual(['press 1', 'release 1', 'press 2', 'release 2']);
});
