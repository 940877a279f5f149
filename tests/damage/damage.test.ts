// Damaged texts for each parser. Half of the links and replays get a true checksum again, to reach what lies behind it.
import fc from 'fast-check';
import { CodeReader, isFault, writeCode } from '../../assets/scripts/app/formats/code';
import { Inbox } from '../../assets/scripts/app/formats/inbox';
import { readReplay, REPLAY } from '../../assets/scripts/app/formats/replay-format';
import { recordCode } from '../../assets/scripts/app/formats/run-record';
import { settingsOf } from '../../assets/scripts/app/rules/run-setup';
import { readCheckpoint } from '../../assets/scripts/app/runs/checkpoint';
import { TapedRun } from '../../assets/scripts/app/runs/taped-run';
import { entryCode } from '../../assets/scripts/app/save/entries';
import { COPY_KEY, SAVE_KEY, SaveFile } from '../../assets/scripts/app/save/save-file';
import { formatSave, parseSave } from '../../assets/scripts/app/save/save-format';
import { Run } from '../../assets/scripts/core/run';
import { ErrorLog } from '../../assets/scripts/platform/error-log';
import { linkFrom } from '../../assets/scripts/platform/links';
import { createStore } from '../../assets/scripts/platform/store';
import { fixture } from '../support/fixtures';
import { fieldsOf } from '../support/games';

const MANY = { numRuns: IS_FULL ? 10_000 : 1000 };
const LINK = { name: 'link', format: 1, mostChars: 121 };

/** Up to three cuts, insertions and repeats, anywhere. */
function damaged(text: string) {
  const at = fc.noBias(fc.nat(text.length));
  const put = fc.oneof(
    fc.string({ maxLength: 3 }),
    fc.string({ unit: 'binary', maxLength: 2 }),
    fc.constantFrom('%', '%25', '"', '\0', '{', ']', '-', '9e999', text.slice(9, 60)),
  );
  const edit = fc.tuple(at, fc.constantFrom(0, 1, 1, 2, 9, 60, Infinity), put);
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) => edits.reduce((now, [from, cut, more]) => now.slice(0, from) + more + now.slice(from + cut), text));
}

/** The code with other numbers in it, and a checksum to match. */
function forged(kind, code: string) {
  const numbers = [];
  for (const reader = new CodeReader(kind, code); reader.hasMore;) numbers.push(reader.number());
  const at = fc.oneof(fc.nat(12), fc.noBias(fc.nat(numbers.length)));
  const put = fc.array(fc.oneof(fc.nat(5), fc.nat(), fc.maxSafeNat()), { maxLength: 2 });
  return fc
    .tuple(at, fc.nat(2), put)
    .map(([from, cut, more]) => writeCode(kind, numbers.toSpliced(from, cut, ...more)));
}

function tally() {
  const seen = new Set();
  return { seen, note: (reading) => seen.add(isFault(reading) || reading === null ? reading : 'sound') };
}

test('a link is refused, ignored, or a challenge that can be played and shown', () => {
  const query = fixture('link-v1.txt');
  const original = new Inbox().receive(fieldsOf(query));
  const { seen, note } = tally();
  const links = fc.oneof(
    damaged(query).map((text) => ({ text, isForged: false })),
    forged(LINK, fieldsOf(query).volley).map((code) => ({ text: `volley=${code}`, isForged: true })),
  );
  fc.assert(
    fc.property(links, ({ text, isForged }) => {
      const challenge = new Inbox().receive(linkFrom(fieldsOf(text)) ?? {});
      note(challenge);
      if (challenge === null || isFault(challenge)) return;
      if (!isForged) expect(challenge).toEqual(original);
      const { score, callsign, bestHit, pace, setup } = challenge;
      const shown = [score, callsign, bestHit.kills, bestHit.points, ...pace.scores];
      expect(shown.filter((count) => !(Number.isInteger(count) && count >= 0 && count < 1e7))).toEqual([]);
      new Run(settingsOf(setup)).advance();
    }),
    MANY,
  );
  expect(seen).toEqual(new Set([null, 'damaged', 'newer', 'sound']));
});

test('a replay is refused, or plays to an end', () => {
  const code = fixture('replays-v1.txt').split('\n')[1];
  const { seen, note } = tally();
  fc.assert(
    fc.property(fc.oneof(damaged(code), forged(REPLAY, code)), (text) => {
      const replay = readReplay(text);
      note(replay);
      if (!isFault(replay)) expect([undefined, replay.score]).toContain(TapedRun.of(replay)?.run.score);
    }),
    MANY,
  );
  expect(seen).toEqual(new Set(['damaged', 'newer', 'sound']));
});

test('a checkpoint is refused, or is the one that was stored', () => {
  const text = fixture('checkpoint-v1.txt');
  const original = readCheckpoint(text);
  fc.assert(
    fc.property(damaged(text), (spoilt) => {
      const checkpoint = readCheckpoint(spoilt);
      if (checkpoint !== 'damaged') expect(checkpoint).toEqual(original);
    }),
    MANY,
  );
});

test.each([
  ['save-v4.json', `${SAVE_KEY}.v4`],
  ['save-v5.json', `${SAVE_KEY}.v5`],
  ['save-v6.json', COPY_KEY],
])('%s loses no record while its copy is whole, and without one, no run or entry whose code is', (name, copyKey) => {
  const text = fixture(name);
  const { save } = parseSave(text);
  const codesOf = ({ runs, entries }) => [...runs.map(recordCode), ...entries.map(entryCode)];
  const codes = codesOf(save);
  const countsOf = ({ records, figures, lifetimePoints }) =>
    Object.values(records)
      .flatMap(Object.values)
      .flatMap(({ score, bestHit }) => [score, bestHit.kills])
      .concat(
        lifetimePoints,

        figures.kills,
        figures.misses,
        Object.values(figures.shots),
        figures.runsReaching,
      );
  fc.assert(
    fc.property(damaged(text), fc.constantFrom(SAVE_KEY, copyKey), fc.boolean(), (spoilt, key, hasOther) => {
      const storage = { ...(hasOther && { [SAVE_KEY]: text, [copyKey]: text }), [key]: spoilt };
      const store = createStore(
        new ErrorLog(),
        (name) => storage[name],
        (name, value) => (storage[name] = value),
      );
      const file = new SaveFile(store, () => undefined);
      file.update((same) => same);
      const kept = new Set(codesOf(file.data));
      const owed = hasOther ? codes : codes.filter((code) => spoilt.includes(`"${code}"`));
      const counts = countsOf(file.data);
      const faults = [
        owed.some((code) => !kept.has(code)) && 'lost a run or an entry',
        hasOther && countsOf(save).some((count, place) => !(counts[place] >= count)) && 'lost a record',
        hasOther && file.data.streaks.length === 0 && 'lost the streak',
        parseSave(formatSave(file.data)).condition !== 'whole' && 'is not whole again',
        spoilt &&
          parseSave(spoilt).condition !== 'whole' &&
          !Object.values(storage).includes(spoilt) &&
          'lost the text',
      ];
      expect(faults.filter(Boolean)).toEqual([]);
    }),
    MANY,
  );
});
