import { test } from '@playwright/test';
import { expectEveryCutToRecover } from '../../support/samples/journal-cuts';
import { isLong } from '../length';

// The short version is among the storage tests.
if (isLong) test('a journal cut at every byte loses only its torn entry', () => expectEveryCutToRecover(1));
