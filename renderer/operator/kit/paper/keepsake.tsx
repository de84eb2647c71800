import type { CSSProperties, ReactNode } from 'react';
import { type Keepsake, keepsakeText } from '../../../../shared/engine/keepsake';
import { legibleAccent } from '../../../../shared/show/accent';
import { t } from '../../../../shared/words/words';
import { Crest } from '../../../components/crest';
import { KeepsakeSections } from '../../../keepsake/sheet';
import { Action } from '../action';
import { copyText } from './clipboard';
import { Page, PrintActions } from './print';

/** A playbill, story, docket or report, the same on screen and on paper. */
export function KeepsakeSheet({ keepsake }: { keepsake: Keepsake }): ReactNode {
  const { face } = keepsake;
  const accents = face?.accent && {
    '--on-screen': legibleAccent(face.accent, 'dark'),
    '--on-paper': legibleAccent(face.accent, 'light'),
  };
  return (
    <article className="keepsake" data-accent={face?.accent} style={accents as CSSProperties}>
      {face && <Crest face={face} />}
      <p className="keepsake-kind">{keepsake.kind}</p>
      <h1 dir="auto">{keepsake.title}</h1>
      <p className="keepsake-subtitle">{keepsake.subtitle}</p>
      <KeepsakeSections sections={keepsake.sections} />
    </article>
  );
}

export function KeepsakeActions({ keepsake }: { keepsake: Keepsake }): ReactNode {
  return (
    <>
      <PrintActions
        name={`${keepsake.title} - ${keepsake.kind}`}
        pages={() => (
          <Page>
            <KeepsakeSheet keepsake={keepsake} />
          </Page>
        )}
      />
      <Action label={t('Copy as text')} keyName="C" onPress={() => copyText(keepsakeText(keepsake))} />
    </>
  );
}
