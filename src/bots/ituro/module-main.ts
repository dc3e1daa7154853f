import { serveModule } from '../module-process.js';
import { unpackView } from './packed-view.js';

await serveModule(unpackView);
