import { advise, breach, refuse } from '../../../engine/ruling';
import { addTimeMove } from '../../../engine/time-move';
import { idSchema, nameIn, presentIn } from '../../../people/roster';
import { askOne } from '../../../stagecraft/questions';
import { sheepskinName } from '../../../stagecraft/sheepskin';
import { delayWave } from '../../../stagecraft/trickle-in';
import { lengthenWrap } from '../../../stagecraft/wrap';
import { listOf } from '../../../util/text';
import { msg } from '../../../words/words';
import { withEveryone } from '../casting/roles';
import { gravest, reviewRole } from '../casting/rules';
import {
  billedName,
  type Cardenio,
  characterName,
  holderOf,
  lastScene,
  move,
  roleOnStage,
  rolesOnStage,
} from '../context';
import { characterMayHold } from '../holding';
import { comingWave, enter, exit, waveTimer } from '../scenes';
import { playersIn, wholeCast } from './questions';

export const entrances = {
  enter: move({
    isRare: true,
    fields: { player: idSchema, character: idSchema },
    label: ({ context }, { character }) => `Enter ${billedName(context, character)}`,
    ruling({ context }, { player, character }) {
      if (roleOnStage(context, player)?.character === character) return refuse('They are already on stage.');
      const name = characterName(context, character);
      const isHolder = holderOf(context)?.player === player;
      const heldLast = isHolder && !characterMayHold({ ...context, scenes: context.scenes.slice(0, -1) }, character);
      const changesHands = lastScene(context)?.appearances.some(
        (role) => role.character === character && role.player !== player,
      );
      return gravest([
        reviewRole(context, { player, character }, rolesOnStage(context)),
        heldLast
          ? breach(
              `${name} held the ${sheepskinName(context.setup)} in the last scene, and nobody holds it twice running.`,
            )
          : null,
        changesHands ? advise(`${name} is best left with one player for the whole scene.`) : null,
      ]);
    },
    effect: (context, { player, character, ...event }) => enter(context, [{ player, character }], event),
    offers({ context }) {
      const roles = withEveryone(context, [...rolesOnStage(context), ...context.wings]);
      const players = presentIn(context.roster).map(({ id: value, name }) => ({
        value,
        label: roleOnStage(context, value) ? `${name} (on stage)` : name,
        brings: { character: roles.find(({ player }) => player === value)?.character },
      }));
      const present = players.find(({ value }) => !roleOnStage(context, value))?.value;
      const asks = [
        askOne('player', 'Player', players, { present, hint: 'One who is on stage changes character.' }),
        askOne('character', 'Character', wholeCast(context)),
      ];
      return [{ label: 'An entrance', key: 'E', submit: 'Enter', asks }];
    },
  }),

  exit: move({
    isRare: true,
    fields: { player: idSchema },
    label: ({ context }, { player }) => `Exit ${nameIn(context.roster, player)}`,
    ruling({ context }, { player }) {
      if (!roleOnStage(context, player)) return refuse('They are not on stage.');
      const isHolder = holderOf(context)?.player === player;
      return isHolder
        ? refuse(`The holder stays on until the scene ends or the ${sheepskinName(context.setup)} passes.`)
        : null;
    },
    effect: (context, event) => ({ scenes: exit(context, event) }),
    offers: ({ context }) => [
      { label: 'An exit', asks: [askOne('player', 'Who goes off?', playersIn(context, rolesOnStage(context)))] },
    ],
  }),

  sendInWave: move({
    label: ({ context }) => `Enter ${listOf(comingWave(context).map((role) => billedName(context, role.character)))}`,
    effect: (context, event) => ({
      ...enter(context, comingWave(context), event),
      nextWave: waveTimer(context, event.at, context.isHurried),
    }),
  }),

  addTime: addTimeMove<Cardenio>({
    label: (_, { seconds }) => (seconds < 0 ? 'Take time off' : 'Add time'),
    notNow: msg('A scene’s clock counts up, so there is no time to change.'),
    effect: (context, change) => (context.wrap ? lengthenWrap : delayWave)(context, change),
  }),
};
