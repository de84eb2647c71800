import type { ComponentProps, ReactNode } from 'react';
import { Fit } from './fit';

/** A paragraph that shrinks to fit, in whichever direction its words run. */
export const FitWords = ({ children, ...box }: ComponentProps<typeof Fit>): ReactNode => (
  <Fit {...box}>
    <p dir="auto">{children}</p>
  </Fit>
);
