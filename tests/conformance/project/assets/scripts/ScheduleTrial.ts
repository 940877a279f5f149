import { _decorator, tween } from 'cc';
import { Life } from './Life';
import { Trial } from './Trial';

@_decorator.ccclass('ScheduleTrial')
export class ScheduleTrial extends Trial {
  protected start(): void {
    const say = (what: string) => (seconds?: number) => this.note(what, seconds);
    const [ticker, eachFrame, again] = [say('tick'), say('each frame'), say('scheduled twice')];
    this.scheduleOnce(say('once, from start'));
    this.plan = {
      3: () => {
        this.scheduleOnce(say('once'), 0.11);
        this.schedule(say('three times, late'), 0.06, 2, 0.16);
        this.schedule(ticker, 0.11);
      },
      20: () => this.unschedule(ticker),
      21: () => this.schedule(eachFrame),
      25: () => this.unscheduleAllCallbacks(),
      26: () => {
        this.schedule(again, 1, 1);
        this.schedule(again, 0.06, 1);
        this.scheduleOnce(() => this.scheduleOnce(say('from a timer')));
      },
      35: () => {
        this.scheduleOnce(say('timer'), 0.01);
        tween({})
          .delay(0.01)
          .call(() => this.note('tween'))
          .start();
      },
      40: () => this.at('Child').addComponent(Life).begin(this.note.bind(this)),
      42: () => (this.at('Child').active = true),
      48: () => (this.at('Child').active = false),
      52: () => (this.at('Child').active = true),
      56: () => (this.at('Child').getComponent(Life).enabled = false),
      60: () => (this.at('Child').getComponent(Life).enabled = true),
      63: () => this.at('Child').destroy(),
    };
  }
}
