import { serveModule } from './module-process.js';

await serveModule((view) => view);
