import type { ReactNode } from 'react';
import { t } from '../../../../shared/words/words';
import { Headline, Section, Tile } from '../../../operator/kit/console';
import { OfferAction } from '../../../operator/kit/offers';
import type { ViewProps } from './form-kit';
import { PeekAtLines } from './line-forms';
import { formsFor, Moves } from './moves';

function LinesAction({ view, look }: ViewProps & { look?: 'primary' }): ReactNode {
  return (
    <OfferAction id="remember" label={t('Type the lines')} keyName="T" look={look} form={formsFor(view).remember} />
  );
}

export function Epilogue({ view }: ViewProps): ReactNode {
  const outcome = view.scene?.outcome ?? [];
  const textOf = (id: string): string | null | undefined => view.lines.find(({ player }) => player === id)?.text;
  return (
    <>
      <Headline eyebrow={t('Epilogue')} title={t('Each player remembers one line')} />
      <div className="tiles line-tiles">
        {view.players.map(({ id, name, hasWritten }) => (
          <Tile
            key={id}
            title={name}
            detail={hasWritten ? (textOf(id) ?? t('Written|said of a line')) : t('No line yet')}
            isLit={hasWritten}
          />
        ))}
      </div>
      <div className="actions">
        <LinesAction view={view} look="primary" />
        <PeekAtLines view={view} />
      </div>
      <Section title={t('How the Final ended')}>
        <p>{outcome.length > 0 ? `${outcome.join('. ')}.` : t('No wedding or death is on record yet.')}</p>
        <Moves view={view} except={['remember']} />
      </Section>
    </>
  );
}

/** A Final ended by GO alone has no outcome on record until it is filled in here. */
export function Afterwards({ view }: ViewProps): ReactNode {
  return (
    <>
      <Moves view={view} except={['remember']} className="in-row" />
      <LinesAction view={view} />
    </>
  );
}
