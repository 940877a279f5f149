import { _decorator, Component } from 'cc';

/** Tells of each step of its life, and of a timer that goes with it. */
@_decorator.ccclass('Life')
export class Life extends Component {
  private tell: (what: string) => void;
  private frames = 0;

  begin(tell: (what: string) => void): void {
    this.tell = tell;
  }

  protected onLoad(): void {
    this.tell('onLoad');
    this.schedule(() => this.tell("child's tick"), 0.06);
  }

  protected onEnable(): void {
    this.tell('onEnable');
  }

  protected start(): void {
    this.tell('start');
  }

  protected update(): void {
    if (++this.frames < 3) this.tell('update');
  }

  protected lateUpdate(): void {
    if (this.frames < 3) this.tell('lateUpdate');
  }

  protected onDisable(): void {
    this.tell('onDisable');
  }

  protected onDestroy(): void {
    this.tell('onDestroy');
  }
}
