// Runs one benchmark file, and saves its figures as JSON. Vite loads its TypeScript.
import { writeFileSync } from 'node:fs';
import { withTypeScript } from '../lib/typescript.mjs';

const [file, out] = process.argv.slice(2);
const figures = await withTypeScript(async (load) => (await load(file)).default());
writeFileSync(out, JSON.stringify(figures));
