import { _decorator, Color, easing, Sprite, Tween, tween, UIOpacity, Vec3 } from 'cc';
import { Trial } from './Trial';

@_decorator.ccclass('TweenTrial')
export class TweenTrial extends Trial {
  protected start(): void {
    for (const name of Object.keys(easing).sort())
      this.note(
        name,
        [0, 0.1, 0.35, 0.5, 0.8, 1].map((share) => easing[name](share)),
      );

    const [mover, fader, sleeper, doomed] = this.node.children;
    const [counter, stopped] = [{ value: 0 }, { value: 0 }];
    const say = (what: string) => () => this.note(what);
    this.watch('mover', () => [mover.position, mover.scale, mover.angle]);
    this.watch('fader', () => [fader.getComponent(UIOpacity).opacity, fader.getComponent(Sprite).color]);
    this.watch('numbers', () => [counter.value, stopped.value, sleeper.position.x]);
    this.plan = {
      2: () => {
        tween(mover)
          .to(
            0.11,
            { position: new Vec3(100, 50, 0) },
            { easing: 'backOut', onStart: say('start'), onComplete: say('complete') },
          )
          .delay(0.06)
          .call(say('after the delay'))
          .parallel(tween().by(0.11, { scale: new Vec3(1, 1, 0) }), tween().to(0.06, { angle: 90 }))
          .set({ position: new Vec3(7, 8, 0) })
          .call(say('end'))
          .start();
        tween(fader.getComponent(UIOpacity)).to(0.11, { opacity: 0 }, { easing: easing.quadIn }).start();
        tween(fader.getComponent(Sprite))
          .to(0.11, { color: new Color(255, 0, 100, 255) })
          .start();
      },
      20: () => {
        tween(counter).by(0.06, { value: 10 }).call(say('round')).union().repeat(3).start();
        tween(stopped).by(0.11, { value: 1 }).repeatForever().start();
      },
      32: () => Tween.stopAllByTarget(stopped),
      34: () => {
        const onUpdate = (_: unknown, share: number) => this.note('update', share);
        tween(counter).to(0.06, { value: 0 }, { easing: 'sineOut', onUpdate }).start();
      },
      40: () => {
        tween(sleeper)
          .by(0.21, { position: new Vec3(210, 0, 0) })
          .start();
        tween(doomed).delay(0.11).call(say('outlived its node')).start();
      },
      42: () => {
        sleeper.active = false;
        doomed.destroy();
      },
      46: () => (sleeper.active = true),
    };
  }
}
