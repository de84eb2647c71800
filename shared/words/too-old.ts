import { msg } from './words';

/** The build writes it into each page in every language, since an old browser may run no script of ours. */
export const TOO_OLD = msg(
  'This browser is too old for this page. Update it, or use another device. It needs iOS or Safari 15.4, Chrome 93 or Firefox 92, or anything newer.',
);
