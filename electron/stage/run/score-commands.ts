import { scorerIn, scoreViewOf } from '../../../shared/evening/score';
import { usualSpellings } from '../../../shared/show/score';
import { SCORE } from '../../../shared/show/score-view';
import { appearanceOf, listOf } from '../../../shared/util/text';
import { type Handlers, refusal } from '../handlers';
import type { Parts, Pressing } from '../parts';
import { press } from './presses';

const NO_SCORE = refusal('No score is being kept just now.');

export function scoreHandlers(stage: Parts<Pressing>): Handlers<'score'> {
  return {
    score({ team, points }, sender, seen) {
      const view = stage.live && scoreViewOf(stage.live.run.games, stage.moment);
      if (!view) return NO_SCORE;
      if (view.isOver) return refusal('The result has been given.');
      if (view.kind !== 'teams') return refusal('Last one standing has no teams. Its scenes are marked from 1 to 5.');
      const names = view.rows.map(({ name }) => name);
      const named = names.findIndex((name, place) =>
        [name, ...usualSpellings({ name }, place)].some(
          (one) => typeof team === 'string' && appearanceOf(one) === appearanceOf(team),
        ),
      );
      // An address or a query gives a number as text.
      const number = named < 0 ? Number(team) : named + 1;
      if (!names[number - 1]) return refusal(`There is no team “${team}”. The teams are ${listOf(names)}.`);
      const command = { type: 'award', team: number, points };
      return press(stage, { activity: SCORE, command }, sender, seen);
    },
    showBoard({ isOn }) {
      if (!stage.live || !scorerIn(stage.live.run.games)) return NO_SCORE;
      const wasOn = stage.evening.overlay.card === 'score';
      if ((isOn ?? !wasOn) !== wasOn)
        stage.evening.send(wasOn ? { type: 'takeDownCard' } : { type: 'showCard', card: 'score' });
    },
  };
}
