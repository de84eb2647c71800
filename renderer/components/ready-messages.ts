import { msg } from '../../shared/words/words';

export const READY_MESSAGES = [msg('Louder, please'), msg('Face the audience')];
