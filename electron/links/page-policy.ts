// Not translated, in this file: these are HTTP's words.
/** Pages load only their own files, and speak only to the host that served them. */
export function securityHeaders(host?: string): Record<string, string> {
  // Safari 15 does not count a WebSocket as 'self'.
  const link = host && /^[\w.:[\]-]+$/.test(host) ? ` ws://${host}` : '';
  const policy = [
    "default-src 'self'",
    // The decoder of an iPhone's photographs.
    "script-src 'self' 'wasm-unsafe-eval'",
    `connect-src 'self'${link}`,
    "img-src 'self' data: blob:",
    // The silent video that keeps a phone awake, and a film that came by the sealed link.
    "media-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ];
  return {
    'Content-Security-Policy': policy.join('; '),
    'Referrer-Policy': 'no-referrer',
    'X-Content-Type-Options': 'nosniff',
  };
}

/** What is answered by the stage, and not from the folder of pages. */
export const isFileRoute = (pathname: string): boolean => /^\/(media|excerpts|packed|recordings)\//.test(pathname);
