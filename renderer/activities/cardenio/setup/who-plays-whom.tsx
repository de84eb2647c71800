import type { ReactNode } from 'react';
import { claimKey, named, openingCast, withClaims } from '../../../../shared/activities/cardenio/characters';
import type { Setup } from '../../../../shared/activities/cardenio/setup';
import { t } from '../../../../shared/words/words';
import { SelectField } from '../../../operator/kit/fields/fields';
import type { SetupProps } from '../../screens';

/** Folded away, because nobody has to choose. */
export function WhoPlaysWhom({ setup: { cast, castId, claims }, players, onChange }: SetupProps<Setup>): ReactNode {
  const characters = named(withClaims(openingCast(cast, players.length), { claims, castId }, players)).filter(
    ({ name }) => name,
  );
  const chosen = characters.filter(({ claimant }) => claimant).length;

  function choose(player: string, name: string): void {
    // Someone who is away tonight may have had this character.
    const others = Object.entries(claims ?? {}).filter(
      ([id, claimed]) => id !== player && claimKey(claimed, castId) !== claimKey(name, castId),
    );
    onChange({ claims: Object.fromEntries(name ? [...others, [player, name]] : others) });
  }

  return (
    <details className="who-plays-whom">
      <summary>
        {t('Who plays whom')}
        {chosen > 0 && ` · ${t('{count, plural, one {# chosen} other {# chosen}}|characters', { count: chosen })}`}
      </summary>
      <div className="material-pickers">
        {players.map(({ id, name }) => (
          <SelectField
            key={id}
            label={t('{player} plays|before a choice of characters', { player: name })}
            value={characters.find(({ claimant }) => claimant === id)?.name ?? ''}
            options={[
              { value: '', label: t('Anyone|any character') },
              ...characters
                .filter(({ claimant }) => (claimant ?? id) === id)
                .map((one) => ({ value: one.name, label: one.name })),
            ]}
            onChange={(character) => choose(id, character)}
          />
        ))}
      </div>
    </details>
  );
}
