import { forReader } from '../../../shared/evening/retelling';
import { scorerIn, scoreViewOf } from '../../../shared/evening/score';
import { usualSpellings } from '../../../shared/show/score';
import { SCORE } from '../../../shared/show/score-view';
import { appearanceOf, listOf } from '../../../shared/util/text';
import { t } from '../../../shared/words/words';
import { type Handlers, refusal } from '../handlers';
import type { Parts, Pressing } from '../parts';
import { press } from './presses';

const NO_SCORE = refusal(() => t('No score is being kept just now.'));

export function scoreHandlers(stage: Parts<Pressing | 'languages'>): Handlers<'score'> {
  return {
    score({ team, points }, sender, seen) {
      const games = stage.live?.run.games;
      const view = games && scoreViewOf(games, stage.moment);
      if (!view) return NO_SCORE;
      if (view.isOver) return refusal(() => t('The result has been given.'));
      if (view.kind !== 'teams')
        return refusal(() => t('Last one standing has no teams. Its scenes are marked from 1 to 5.'));
      const names = (): string[] => scoreViewOf(forReader(games))?.rows.map(({ name }) => name) ?? [];
      const isNamed = (name: string, place: number): boolean =>
        [name, ...usualSpellings({ name }, place)].some((one) => appearanceOf(one) === appearanceOf(String(team)));
      const named = stage.languages.forDesk(() => names().findIndex(isNamed)).find((place) => place >= 0);
      // An address or a query gives a number as text. It is a name only if no team has that number.
      const isNumbered = /^\d+$/.test(String(team)) && view.rows[Number(team) - 1];
      const number = isNumbered || named === undefined ? Number(team) : named + 1;
      if (!view.rows[number - 1])
        return refusal(() =>
          t('There is no team “{team}”. The teams are {teams}.', { team: String(team), teams: listOf(names()) }),
        );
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
