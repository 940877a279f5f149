import { _decorator, JsonAsset, resources } from 'cc';
import { Trial } from './Trial';

@_decorator.ccclass('JsonTrial')
export class JsonTrial extends Trial {
  @_decorator.property(JsonAsset) private table: JsonAsset = null;
  protected isTimed = false;

  protected start(): void {
    this.note('bound', this.table.name, this.table instanceof JsonAsset, this.table.json);
    this.note('before its load', resources.get('waves', JsonAsset));
    resources.load('waves', JsonAsset, (error, waves) => {
      this.note('loaded', Boolean(error), waves.name, waves.json, resources.get('waves', JsonAsset) === waves);
      resources.load('none', JsonAsset, (missing, nothing) =>
        this.note('missing', missing instanceof Error, Boolean(nothing)),
      );
    });
    this.note('the load is under way');
  }
}
