import type { Plugin as CssPlugin, Declaration } from 'postcss';
import type { HtmlTagDescriptor, Plugin } from 'vite';
import { LANGUAGES } from '../shared/words/languages';
import { TOO_OLD } from '../shared/words/too-old';
import { translationsIn } from './words/catalogue-files';

/** The oldest that show the audience's and the phone's pages. All three gained `Object.hasOwn` and `accent-color`. */
export const OLDEST_BROWSERS = ['safari15.4', 'chrome93', 'firefox92'];

const MIX = /color-mix\(in [\w ]+, *((?:var\([\w-]+\)|[#\w])+) ([\d.]+)%, *((?:var\([\w-]+\)|[#\w])+)\)/g;
const VIEWPORT_UNITS: Record<string, string> = { w: 'vw', i: 'vw', h: 'vh', b: 'vh', min: 'vmin', max: 'vmax' };

/** What Vite cannot lower, since it depends on the page. `test` is CSS that only a newer browser knows. */
const FALLBACKS: { test: string; lower(declaration: Declaration): string }[] = [
  {
    test: 'width: 1cqw',
    // The audience's slide fills its window, so the viewport stands in for it.
    lower: ({ value }) => value.replace(/(?<=\d)cq(min|max|[wihb])\b/g, (_, axis) => VIEWPORT_UNITS[axis] ?? ''),
  },
  {
    test: 'color: color-mix(in srgb, red, red)',
    // A line keeps its colour, so that it still shows. Anything else takes the larger share.
    lower: ({ prop, value }) =>
      value.replace(MIX, (_, first, share, second) =>
        /^(border|outline|color|stroke)/.test(prop) || Number(share) >= 50 ? first : second,
      ),
  },
];

/** A plain earlier declaration would not do: one with `var()` in it wins even where it cannot be understood. */
export const cssFallbacks: CssPlugin = {
  postcssPlugin: 'old-browsers',
  OnceExit(root, { AtRule }) {
    root.walkAtRules('container', (query) => {
      if (!/^\([^)]*(orientation|aspect-ratio)/.test(query.params)) return;
      const byViewport = query.clone({ name: 'media' });
      query.after(new AtRule({ name: 'supports', params: 'not (width: 1cqw)', nodes: [byViewport] }));
    });
    root.walkRules((rule) => {
      if (rule.parent instanceof AtRule && rule.parent.name === 'keyframes') return;
      const declarations = rule.nodes.filter((node) => node.type === 'decl');
      for (const { test, lower } of FALLBACKS) {
        const changed = declarations.filter((one) => lower(one) !== one.value);
        // With their longhands, which a repeated shorthand would otherwise reset.
        const nodes = declarations
          .filter(({ prop }) => changed.some((one) => prop.startsWith(one.prop)))
          .map((one) => one.clone({ value: lower(one) }));
        if (nodes.length > 0)
          declarations.at(-1)?.after(new AtRule({ name: 'supports', params: `not (${test})`, nodes }));
      }
    });
  },
};

const notices = (): HtmlTagDescriptor[] =>
  LANGUAGES.flatMap((lang) => {
    const children = lang === 'en' ? TOO_OLD : translationsIn(lang, 'messages')[TOO_OLD];
    return children ? { tag: 'p', attrs: { lang }, children } : [];
  });

/** Plain HTML, which `base.css` hides from a browser that is new enough, because an old one may run no script of ours. */
export const tooOldNotice: Plugin = {
  name: 'too-old-notice',
  transformIndexHtml: () => [
    { tag: 'div', attrs: { class: 'too-old' }, children: notices(), injectTo: 'body-prepend' },
  ],
};
