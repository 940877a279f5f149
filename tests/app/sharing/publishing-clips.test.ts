import fc from 'fast-check';
import { BREAKAGES } from '../../hosts/faults';
import { startGame } from '../../support/games';
import { expectWarnings } from '../../support/rigs';

/** On Douyin, with runs that last as long as the test says. */
function filming(prepare?) {
  const rig = startGame('douyin', prepare);
  const { game, host, wait, press, release } = rig;
  const play = (seconds) => {
    if (game.router.screen === 'title') {
      press();
      release();
    }
    for (let played = 0; played < seconds; played += 0.25) {
      game.playfield.live.run.meteors.length = 0;
      wait(0.25);
    }
  };
  const end = () => {
    game.playfield.live.run.misses = 5;
    game.playfield.live.afterStep([]);
    wait(2);
  };
  /** Gives the clip's length in whole seconds, or the notice that came instead. */
  const publish = () => {
    game.notices.latest = null;
    game.sharer.publishClip();
    const [post] = host.shares.splice(0);
    return game.notices.latest?.key ?? Math.round(post.video.seconds);
  };
  return { ...rig, play, end, publish };
}

beforeEach(expectWarnings);

test('a clip holds the run and a second of its result, but no pause', () => {
  const { game, host, wait, play, end, publish } = filming();
  play(10);
  host.hide();
  wait(30);
  game.playfield.resume();
  play(10);
  end();
  expect([publish(), publish()]).toEqual([21, 21]);
});

test('a press before the clip is finished says so, and a later one publishes', () => {
  const { wait, press, lose, publish } = filming();
  press();
  lose();
  expect(publish()).toBe('clipUnfinished');
  wait(0.5);
  expect(publish()).toBeGreaterThan(8);
});

test.each([
  ['Again', ({ game, end }) => [end(), game.playfield.activity.again()]],
  ['Again before the clip is finished', ({ game, lose }) => [lose(), game.playfield.activity.again()]],
  ['Restart', ({ game }) => [game.playfield.pause(), game.playfield.activity.again()]],
  ['Home', ({ game }) => [game.playfield.pause(), game.router.reset()]],
])("after %s, the clip is the new run's", (_, leave) => {
  const rig = filming();
  rig.play(30);
  leave(rig);
  rig.play(10);
  rig.end();
  expect(rig.publish()).toBe(11);
});

test('leaving a run stops the recorder', () => {
  const { game, host, wait, play } = filming();
  play(5);
  game.playfield.pause();
  game.router.reset();
  wait(1);
  expect(host.recorder.state).toBe('idle');
});

test('a clip under 3 seconds is explained, also when it is the host that finds it short', () => {
  const { game, host, play, end, publish } = filming();
  play(1);
  end();
  expect(publish()).toBe('clipShort');
  game.playfield.activity.again();
  play(5);
  end();
  host.api.shareAppMessage = ({ fail }) => fail({ errMsg: 'shareAppMessage:fail video file is too short' });
  expect(publish()).toBe('clipShort');
});

test.each([
  [305, 300],
  [330, 31],
])("a run of %i s outlasts the host's limit, and has a clip of %i s", (runSeconds, clipSeconds) => {
  const { play, end, publish } = filming();
  play(runSeconds);
  end();
  expect(publish()).toBe(clipSeconds);
});

test.each([
  ['throws', BREAKAGES.throwing],
  ['is missing', undefined],
  ['is never answered', () => undefined],
])('a start that %s loses that clip, and never opens the camera', (_, start) => {
  const { game, host, play, end, publish } = filming();
  const working = host.recorder.api.start;
  host.recorder.api.start = start;
  play(10);
  end();
  expect(publish()).toBe('clipLost');
  host.recorder.api.start = working;
  game.playfield.activity.again();
  play(10);
  end();
  expect(publish()).toBe(11);
});

test.each([
  [10208, 'no permission to record screen'],
  [10402, 'App can not call recorder'],
])('a run whose recording is refused with %i has no clip to offer, and a later run can have one', (errNo, errMsg) => {
  const { game, host, play, end } = filming();
  const offers = [{ errNo, errMsg }, null].map((refusal) => {
    host.recorder.refusal = refusal;
    game.playfield.activity?.again();
    play(5);
    end();
    return game.sharer.hasClip;
  });
  expect(offers).toEqual([false, true]);
});

test.each([
  ['not support channel:video', false],
  ['permission denied,channel: video', false],
  ['network unavailable', true],
])('after a clip has met "%s", recording and offering the next is %s', (reason, goesOn) => {
  const { game, host, play, end, publish } = filming();
  host.api.shareAppMessage = ({ fail }) => fail({ errMsg: `shareAppMessage:fail ${reason}` });
  play(5);
  end();
  expect(publish()).toBe('shareFailed');
  game.playfield.activity.again();
  play(5);
  expect([host.recorder.state === 'rolling', game.sharer.hasClip]).toEqual([goesOn, goesOn]);
});

test('an error in mid-run keeps what was recorded', () => {
  const { host, play, end, publish } = filming();
  play(20);
  host.recorder.emit('Error', { errMsg: 'internal error' });
  play(20);
  end();
  expect(publish()).toBe(20);
});

test('a pause that fails costs only what came before it', () => {
  const { game, host, wait, play, end, publish } = filming();
  host.recorder.api.pause = BREAKAGES.throwing;
  play(5);
  game.playfield.pause();
  wait(1);
  game.playfield.resume();
  play(20);
  end();
  expect(publish()).toBe(21);
});

test('a stop that gives no file, or no answer, loses the clip', () => {
  for (const answer of [({ recorder }) => recorder.emit('Stop', { videoPath: '' }), () => undefined]) {
    const { host, wait, play, end, publish } = filming();
    host.recorder.api.stop = () => answer(host);
    play(10);
    end();
    wait(10);
    expect(publish()).toBe('clipLost');
  }
});

test('whatever the player and the recorder do, a published clip is over 3 s of this run, and recording recovers', () => {
  const acts = {
    pause: ({ game }) => game.playfield.pause(),
    resume: ({ game }) => game.router.screen === 'pause' && game.playfield.resume(),
    again: ({ game }) => game.router.screen !== 'play' && game.playfield.activity.again(),
    end: ({ game, end }) => game.router.screen === 'play' && end(),
    hostStops: ({ host }) => host.recorder.state === 'rolling' && host.recorder.stop(),
    hostFails: ({ host }) => host.recorder.emit('Error', {}),
    publish: ({ game }) =>
      game.router.screen === 'result' && game.router.press(game.router.shows, () => game.sharer.publishClip()),
  };
  const step = fc.tuple(fc.constantFrom(...Object.keys(acts)), fc.constantFrom(0, 0.1, 0.3, 4));
  const property = fc.property(fc.array(step, { maxLength: 14, size: 'max' }), (steps) => {
    const rig = filming();
    const { game, host, wait } = rig;
    rig.play(0);
    for (const [act, seconds] of steps) {
      acts[act](rig);
      for (const { video } of host.shares.splice(0)) {
        expect(video.seconds).toBeGreaterThan(3);
        expect(video.seconds).toBeLessThan(game.playfield.activity.summary.run.seconds + 1.5);
      }
      wait(seconds);
    }
    wait(1);
    game.playfield.pause();
    game.playfield.activity.again();
    rig.play(20);
    rig.end();
    expect(rig.publish()).toBeGreaterThan(3);
  });
  fc.assert(property, { numRuns: 60 });
});
