import { advise, breach, type Ruling, refuse } from '../../../engine/ruling';
import { isHere, nameIn, presentIn } from '../../../people/roster';
import { sheepskinCalled } from '../../../stagecraft/sheepskin';
import { unique } from '../../../util/lists';
import { listOf } from '../../../util/text';
import { t } from '../../../words/words';
import { type Casting, type Context, characterName, characterOf, type Role } from '../context';
import { isFreshCharacter, mayHold, playerMayHold, satOut } from '../holding';
import { LARGEST_SCENE } from './look-ahead';

export const deadBreach = (character: string): Ruling =>
  breach(() => t('{character} is dead, and can return only as a ghost.', { character }));

export const heldLastScene = ({ setup }: Context, name: string): string =>
  t(
    '{name} held {sheet, select, usual {the Sheepskin} other {the {sheetName}}} in the last scene, and nobody holds it twice running.',
    { name, ...sheepskinCalled(setup) },
  );

/** What stands against one player taking one character, beside the `others` on stage. */
export function reviewRole(context: Context, { player, character }: Role, others: readonly Role[]): Ruling | null {
  const part = characterOf(context, character);
  if (!part || !isHere(context.roster, player)) {
    return refuse(() => t('That player or character is no longer here. Choose another.'));
  }
  if (!part.isNameless && others.some((role) => role.character === character && role.player !== player)) {
    return refuse(() =>
      t('Two players cannot both be {character}. Give one of them another character.', { character: part.name }),
    );
  }
  return part.fate === 'dead' ? deadBreach(part.name) : null;
}

function reviewHolder(context: Context, { player, character }: Role, roles: readonly Role[]): Ruling | null {
  if (mayHold(context, { player, character })) return null;
  const who = playerMayHold(context, player) ? characterName(context, character) : nameIn(context.roster, player);
  return breach(() => {
    const rule = heldLastScene(context, who);
    const remedy = roles.some((role) => mayHold(context, role))
      ? t('Give it to someone else.|the Sheepskin')
      : t('Nobody in this scene may hold it: bring on someone else.|the Sheepskin');
    return `${rule} ${remedy}`;
  });
}

function reviewRotation(context: Context, roles: readonly Role[]): Ruling | null {
  const leftOut = presentIn(context.roster).filter(
    ({ id }) => satOut(context, id) && roles.every(({ player }) => player !== id),
  );
  if (leftOut.length > 0 && roles.some(({ player }) => !satOut(context, player))) {
    return breach(() =>
      t(
        'Those who sat out come on first. {count, plural, one {{players} sat out the last scene.} other {{players} sat out the last scene.}}',
        { count: leftOut.length, players: listOf(leftOut.map(({ name }) => name)) },
      ),
    );
  }
  if (!roles.some(({ character }) => isFreshCharacter(context, character))) {
    return breach(() => t('Every scene needs a character who was not in the last one.'));
  }
  const { needs = 0 } = context.nextCard;
  if (roles.length < needs)
    return advise(() => t('This card is written for {count} or more.|players', { count: needs }));
  return roles.length > Math.max(needs, LARGEST_SCENE)
    ? advise(() => t('Scenes play best with two to four characters, crowds aside.'))
    : null;
}

function reviewOpeners(roles: readonly Role[]): Ruling | null {
  return roles.length < 3 || roles.length > 5
    ? advise(() => t('The Final opens best with three to five on stage.'))
    : null;
}

/** The gravest of some rulings, with every breach named, since "Allow anyway" allows them all. */
export function gravest(rulings: (Ruling | null)[]): Ruling | null {
  const of = (kind: Ruling['kind']): Ruling[] => rulings.filter((ruling): ruling is Ruling => ruling?.kind === kind);
  const breaches = of('breach');
  const reasons = (): string => breaches.map(({ reason }) => reason).join(' ');
  return of('refused')[0] ?? (breaches.length > 0 ? breach(reasons) : (of('advice')[0] ?? null));
}

export function reviewCasting(context: Context, { roles, holder }: Casting, isFinal: boolean): Ruling | null {
  if (roles.length === 0) return refuse(() => t('Nobody is in this scene. Add the players who are here.'));
  if (unique(roles.map(({ player }) => player)).length < roles.length)
    return refuse(() => t('A player can take only one character.'));
  const holding = roles.find(({ player }) => player === holder);
  if (!holding)
    return refuse(() =>
      t(
        'Choose who holds {sheet, select, usual {the Sheepskin} other {the {sheetName}}}, from those in the scene.',
        sheepskinCalled(context.setup),
      ),
    );
  return gravest([
    ...roles.map((role) => reviewRole(context, role, roles)),
    roles.length < 2 ? breach(() => t('A scene needs at least two players. Bring on another.')) : null,
    reviewHolder(context, holding, roles),
    isFinal ? reviewOpeners(roles) : reviewRotation(context, roles),
  ]);
}
