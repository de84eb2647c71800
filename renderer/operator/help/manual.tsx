import { type ReactNode, useEffect, useRef, useState } from 'react';
import { searchPages } from '../../../shared/manual/search';
import { countOf } from '../../../shared/util/text';
import { Action } from '../kit/action';
import { TextField } from '../kit/fields/fields';
import { scrollable } from '../kit/focus';
import { usePageKeys } from '../kit/page-keys';
import { useStageView } from '../kit/stage-view';
import { PAGES, pageAt } from './pages';
import { HelpLink, Prose } from './prose';
import './manual.css';

/** What Back returns to: a page or a search, and how far down it was read. */
interface Visit {
  address: string;
  words: string;
  scrollTop?: number | undefined;
}

function Findings({ words, onFollow }: { words: string; onFollow(address: string): void }): ReactNode {
  const findings = searchPages(PAGES, words);
  return (
    <>
      <p role="status" className="hint">
        {findings.length > 0 ? countOf(findings.length, 'section') : 'Nothing has all of those words. Try fewer.'}
      </p>
      {findings.map(({ address, title, excerpt }) => (
        <p key={address} className="manual-finding">
          <HelpLink {...{ address, onFollow }}>{title}</HelpLink>
          {excerpt}
        </p>
      ))}
    </>
  );
}

export default function Manual({ opensAt }: { opensAt: string }): ReactNode {
  const [visit, setVisit] = useState<Visit>({ address: opensAt, words: '' });
  const [earlier, setEarlier] = useState<Visit[]>([]);
  const reader = useRef<HTMLElement>(null);
  const view = useStageView();
  const page = pageAt(visit.address) ?? PAGES[0];
  const isSearching = visit.words.trim() !== '';
  usePageKeys(view.place.at !== 'run' || view.transport.go === null);

  useEffect(() => {
    const element = reader.current;
    if (!element) return;
    const anchor = visit.address.split('#')[1];
    const heading = element.querySelector<HTMLElement>(`[data-anchor="${anchor}"]`);
    element.scrollTop = visit.scrollTop ?? heading?.offsetTop ?? 0;
  }, [visit]);
  // Not the search field, in which a clicker's keys would do nothing.
  const focusReader = (): void => reader.current?.focus();
  useEffect(() => {
    // After the dialog has opened, which moves the focus to its first field.
    reader.current?.focus();
  }, []);

  function follow(address: string): void {
    setEarlier([...earlier, { ...visit, scrollTop: reader.current?.scrollTop }]);
    setVisit({ address, words: '' });
    focusReader();
  }
  function goBack(): void {
    setVisit(earlier.at(-1) ?? visit);
    setEarlier(earlier.slice(0, -1));
    focusReader();
  }

  return (
    <div className="manual">
      <div className="stack">
        <form
          onSubmit={(event) => {
            event.preventDefault();
            event.stopPropagation();
            const [best] = isSearching ? searchPages(PAGES, visit.words) : [];
            if (best) follow(best.address);
          }}
        >
          <TextField
            label="Search the manual"
            type="search"
            maxLength={100}
            value={visit.words}
            onChange={(words) => setVisit({ address: visit.address, words })}
          />
        </form>
        <nav aria-label="Pages">
          {PAGES.map((one) => (
            <HelpLink key={one.path} address={one.path} isCurrent={one === page && !isSearching} onFollow={follow}>
              {one.title}
            </HelpLink>
          ))}
        </nav>
        {earlier.length > 0 && <Action label="Back" onPress={goBack} />}
      </div>
      <article ref={reader} aria-label={isSearching ? 'What was found' : page?.title} {...scrollable}>
        {isSearching ? (
          <Findings words={visit.words} onFollow={follow} />
        ) : (
          <Prose key={page?.path} pieces={page?.pieces ?? []} onFollow={follow} />
        )}
      </article>
    </div>
  );
}
