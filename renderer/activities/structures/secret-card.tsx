import type { ReactNode } from 'react';
import type { Secrets } from '../../../shared/activities/structures/secrets';
import { listOf } from '../../../shared/util/text';
import { captioned } from './prompts';
import './secret-card.css';

const NOTHING_MORE = {
  label: 'Nothing more for you',
  owner: null,
  text: 'Keep a straight face, and take your time over this.',
};

function roleLine({ isTheirs, names, isShared, others }: NonNullable<Secrets['role']>): string {
  const roles = names.map((name) => `the ${name.replace(/^the\s+/i, '')}`);
  if (!isTheirs) return `You are not ${roles.join(' or ')}`;
  return isShared
    ? `Your role is ${names[0]}${others.length > 0 ? `, with ${listOf(others)}` : ''}`
    : `You are ${roles[0]}`;
}

function Deal({
  name,
  secrets,
  hasTitle,
}: {
  name: string;
  secrets: Secrets | undefined;
  hasTitle?: boolean;
}): ReactNode {
  const all = secrets?.prompts ?? [];
  const theirs = all.filter(({ owner }) => owner === name).map((prompt) => ({ ...prompt, owner: 'You' }));
  const prompts = all.length > 0 ? [...theirs, ...all.filter(({ owner }) => owner !== name)] : [NOTHING_MORE];
  return (
    <>
      {hasTitle && <bdi className="secret-caption secret-title">{secrets?.title}</bdi>}
      {secrets?.role && <p dir="auto">{roleLine(secrets.role)}</p>}
      {captioned(prompts).map(({ key, caption, text }) => (
        <p key={key}>
          <bdi className="secret-caption">{caption}</bdi> <bdi>{text}</bdi>
        </p>
      ))}
    </>
  );
}

/** One size, colour and type for everyone, with something to read on it, so that no role shows from across the room. */
export function SecretCard({ name, secrets }: { name: string; secrets: Secrets[] }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long secret scrolls, since shrinking it would change its shape
    <section className="secret-card" aria-label="The secret" tabIndex={0}>
      {(secrets.length > 0 ? secrets : [undefined]).map((deal, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: titles can repeat, and the items hold no state
        <Deal key={place} name={name} secrets={deal} hasTitle={secrets.length > 1} />
      ))}
    </section>
  );
}
