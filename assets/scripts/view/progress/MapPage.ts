import { _decorator, Button, Component, Node, Prefab, Sprite } from 'cc';
import type { SpriteFrame } from 'cc';
import type { Campaign } from '../../app/progress/campaign';
import { mapPath, WORLD_PICTURES } from '../../app/progress/map-path';
import { levelNumberOf, SECTORS } from '../../core/campaign/sectors';
import type { Sector } from '../../core/campaign/sectors';
import type { ViewStyle } from '../common/GameView';
import { pulse } from '../common/motion';
import { boxOf, fade, scaleTo, tint } from '../common/nodes';
import { showEach } from '../common/pool';
import { Rows } from '../common/rows';
import { MapStop } from './MapStop';

const { ccclass, property } = _decorator;

/** One sector of the star map: its levels on a winding way, from the bottom up to its gate. Its anchor is at its top. */
@ccclass('MapPage')
export class MapPage extends Component {
  @property({ type: Node, tooltip: 'All is placed from here, at the foot of the page' }) private foot: Node = null!;
  @property({ type: [Sprite], tooltip: 'The last is copied if more are needed' }) private dots: Sprite[] = [];
  @property(Node) private stopParent: Node = null!;
  @property(Prefab) private stopPrefab: Prefab = null!;
  @property(Button) gateButton: Button = null!;
  @property({ type: Node, tooltip: 'Turns in the gate once that is open' }) private whirl: Node = null!;
  @property({ type: Node, tooltip: 'Shown in the gate until then' }) private gateLock: Node = null!;
  @property({ type: Sprite, tooltip: 'Marks the level to play next' }) private beacon: Sprite = null!;
  @property(Node) private ship: Node = null!;

  private stops: Rows<MapStop> = null!;

  /** `onStop` is told of each stop as it is made, with its place in the sector. */
  bind(onStop: (stop: MapStop, place: number) => void): void {
    this.stops = new Rows(this.stopPrefab, this.stopParent, MapStop, 'Stop', onStop);
  }

  /** Gives how far below its top the level in focus lies. `pictures` are those of the campaign's bundle. */
  show(
    sector: Sector,
    focusId: number,
    { levels, progress }: Campaign,
    pictures: ReadonlyMap<string, SpriteFrame> | undefined,
    { art, text, palette }: ViewStyle,
  ): number {
    const { levelIds: ids } = sector;
    const types = ids.map((id) => levels.levelWith(id)?.type ?? 'defence');
    const { stops, dots, heightPx } = mapPath(types, SECTORS.indexOf(sector));
    const isThrough = progress.isWon(ids[ids.length - 1] ?? 0);
    const put = (node: Node, place: number): void => node.setPosition(stops[place]?.x ?? 0, stops[place]?.y ?? 0);
    boxOf(this.node).height = heightPx;
    this.foot.setPosition(0, -heightPx);
    showEach(this.dots, Sprite, dots, (dot, { x, y, toPlace }) => {
      const isLit = toPlace < ids.length ? progress.isOpen(ids[toPlace] ?? 0) : isThrough;
      dot.node.setPosition(x, y);
      tint(dot, isLit ? palette.gold : palette.quietText, isLit ? 1 : 0.35);
    });
    this.stops.show(ids, (stop, id, place) => {
      const [level, number] = [levels.levelWith(id), levelNumberOf(id)];
      const own = level?.type === 'puzzle' ? 'map-crystal' : WORLD_PICTURES[number % WORLD_PICTURES.length];
      const picture = level?.boss ? art.bodyOf(level.boss.kindId) : (pictures?.get(own ?? '') ?? null);
      const face = { number, name: level ? text(level.name) : '', picture, isBoss: Boolean(level?.boss) };
      put(stop.node, place);
      stop.show({ ...face, isOpen: progress.isOpen(id), progress: progress.of(id) }, palette);
    });
    put(this.gateButton.node, ids.length);
    this.whirl.active = isThrough;
    this.gateLock.active = !isThrough;

    const nextPlace = ids.indexOf(progress.nextLevelId ?? 0);
    this.beacon.node.active = this.ship.active = nextPlace >= 0;
    put(this.beacon.node, nextPlace);
    const [{ x, y }, reachPx] = [this.beacon.node.position, types[nextPlace] === 'boss' ? 168 : 104];
    boxOf(this.beacon.node).setContentSize(1.6 * reachPx, 1.6 * reachPx);
    this.ship.setPosition(x + (x > 0 ? reachPx : -reachPx), y);
    return heightPx - (stops[ids.indexOf(focusId)]?.y ?? 0);
  }

  draw(seconds: number): void {
    scaleTo(this.beacon.node, 0.92 + 0.12 * pulse(seconds, 0.9));
    fade(this.beacon, 1 - 0.4 * pulse(seconds, 0.9));
    this.ship.angle = 5 * Math.sin(2 * seconds);
    this.whirl.angle = 80 * seconds;
  }
}
