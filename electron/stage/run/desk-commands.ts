import type { Game } from '../../../shared/engine/game';
import type { Destination } from '../../../shared/engine/move';
import { gameForReader } from '../../../shared/engine/retelling';
import { asHost, isHost } from '../../../shared/evening/host';
import { nameKey } from '../../../shared/util/text';
import { t } from '../../../shared/words/words';
import { type Handlers, refusal } from '../handlers';
import type { Languages } from '../languages';
import type { Parts, Pressing } from '../parts';
import { NO_RUN, press, startSideTimer } from './presses';

type StageParts = Parts<Pressing | 'activities' | 'languages' | 'navigation'>;

const blocksOf = (game: Game): Destination[] => game.activity.destinations(gameForReader(game).state);

/** A title comes before a number, since a block may be called `3`. Of two with one title, the one to come is meant. */
function blockNamed(game: Game, wanted: string, languages: Languages): Destination | undefined {
  const blocks = languages.forDesk(() => blocksOf(game)).flat();
  const titled = blocks.filter(({ title }) => nameKey(title) === nameKey(wanted));
  return titled.find((block) => block.with) ?? titled[0] ?? blocks.find(({ number }) => number === Number(wanted));
}

/** What a show-control desk asks for by name or length, where a screen would pick from an offer. */
export function deskHandlers(stage: StageParts): Handlers<'desk'> {
  return {
    startBlock({ block: wanted }, sender) {
      const games = stage.live?.run.games;
      if (!games) return NO_RUN;
      for (const game of [games.host, games.guest ?? []].flat()) {
        const block = blockNamed(game, wanted, stage.languages);
        if (block?.with)
          return press(stage, { activity: game.activity.id, command: { ...block.with, type: 'jump' } }, sender);
        if (block)
          return refusal(() => {
            const { title } = blocksOf(game).find(({ number }) => number === block.number) ?? block;
            return t('“{block}” has been opened already. Undo goes back to it.', { block: title });
          });
      }
      return refusal(() => t('There is no block “{block}” in what is running.', { block: wanted }));
    },
    startTimer({ seconds, rounds = 1 }, sender) {
      const { live, navigation, evening } = stage;
      if (seconds === null) return void evening.send({ type: 'endTimer' });
      if (!live || live.run.hasEnded) {
        const activity = stage.activities.find(isHost);
        if (!activity) return NO_RUN;
        navigation.beginWith(activity, (setup) => activity.quickTimer.setup(setup, { rounds, seconds }));
        return;
      }
      const { activity } = live.run.games.host;
      const command = live.run.inOwnLanguage(() => asHost(activity)?.quickTimer.command({ rounds, seconds }));
      return command
        ? press(stage, { activity: activity.id, command }, sender)
        : startSideTimer(evening, { rounds, seconds });
    },
  };
}
