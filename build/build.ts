import { bundle } from './bundle';
import { writeNotices } from './notices';

await bundle();
writeNotices();
