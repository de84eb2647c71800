import type { Run } from '../../shared/evening/run';
import { scenesOf } from '../../shared/evening/scenes';
import type { Take } from '../../shared/recording/format';

type Labels = [take: Take, scenes: Take['scenes']][];

/** Takes an undone scene's name off its takes, so that its chapter begins when it is played again. Redo puts it back. */
export class UndoneScenes {
  /** By the press whose undoing took them off. */
  private readonly labels = new WeakMap<object, Labels>();
  private played: unknown;

  /** True when a take has changed. */
  follow(run: Run, takes: readonly Take[]): boolean {
    const played = scenesOf(run.games);
    if (played === this.played) return false;
    this.played = played;
    const [done, undone] = [run.pressTo('undo'), run.pressTo('redo')];
    const restored = (done && this.labels.get(done)) ?? [];
    for (const [take, scenes] of restored) take.scenes = scenes;
    if (done) this.labels.delete(done);
    if (!undone) return restored.length > 0;

    const ids = new Set(played.map(({ id }) => id));
    const stale = takes.filter(({ scenes }) => scenes.some(({ id }) => !ids.has(id)));
    this.labels.set(undone, [
      ...stale.map((take): Labels[number] => [take, take.scenes]),
      ...(this.labels.get(undone) ?? []),
    ]);
    for (const take of stale) take.scenes = take.scenes.filter(({ id }) => ids.has(id));
    return restored.length + stale.length > 0;
  }
}
