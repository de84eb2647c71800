import { strToU8, zipSync } from 'fflate';
import { type ReactNode, useState } from 'react';
import { type HomePage, NOBODYS } from '../../../shared/protocol/pages';
import { asFileName } from '../../../shared/util/text';
import { t } from '../../../shared/words/words';
import { htmlOf, savePage, titleOf, useFontsForFiles } from '../../keepsake/home-file';
import { HomeSheet } from '../../keepsake/home-sheet';
import { useProofs } from '../../keepsake/proofs';
import { Action } from '../kit/action';
import { send } from '../kit/feedback';
import { Toggle } from '../kit/fields/fields';
import { downloadFile } from '../kit/paper/download';
import { Page, PrintActions } from '../kit/paper/print';
import './pages-form.css';

/** A file each, so that one can be passed on without another's notes. The number keeps like names apart. */
function saveAll(name: string, pages: HomePage[]): void {
  const files = pages.map((page, place) => [`${place + 1} ${asFileName(titleOf(page))}.html`, strToU8(htmlOf(page))]);
  downloadFile(`${asFileName(name)}.zip`, zipSync(Object.fromEntries(files)));
}

/** What each player will get, and the ways to give it to them. */
export default function PagesForm({ run }: { run: string | undefined }): ReactNode {
  const { proofs, common, problem, sending, hasPhones, tick, refresh } = useProofs(run);
  const [chosen, setChosen] = useState<string>();
  useFontsForFiles();
  if (!proofs || !common) return problem && <p className="problem">{problem}</p>;
  const proof = proofs.find(({ id }) => id === chosen) ?? proofs.find(({ notes }) => notes.length > 0) ?? proofs[0];
  // A class that was run with no names has the one page.
  const shown = proof?.page ?? { ...common, ...NOBODYS };
  const pages = proof ? proofs.map(({ page }) => page) : [shown];
  const name = titleOf({ ...common, name: '' });
  return (
    <>
      <div className="row pages-bar">
        {hasPhones && (
          <Action
            label={t('Send the notes')}
            look="primary"
            isDisabled={!sending}
            onPress={() => sending && send(sending).then(refresh)}
          />
        )}
        <Action label={t('Save everyone’s')} onPress={() => saveAll(name, pages)} />
        <Action label={t('Save this one')} onPress={() => savePage(shown)} />
        <PrintActions
          name={name}
          pages={() =>
            pages.map((page) => (
              <Page key={page.name}>
                <HomeSheet page={page} />
              </Page>
            ))
          }
        />
      </div>
      <div className="pages">
        <div className="stack">
          <p className="hint">{t('Each player gets only the ticked notes under their name.')}</p>
          {proofs.map(({ id, page, status, notes }) => (
            <section key={id} className="pages-player" aria-label={page.name}>
              <Action label={page.name} detail={status} isOn={id === proof?.id} onPress={() => setChosen(id)} />
              {notes.map((note) => (
                <Toggle
                  key={note.id}
                  label={note.text}
                  value={note.isTicked}
                  onChange={(isOn) => tick(note.id, isOn)}
                />
              ))}
            </section>
          ))}
        </div>
        <HomeSheet page={shown} />
      </div>
    </>
  );
}
