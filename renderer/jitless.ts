import { config } from 'zod';

// The CSP forbids eval. This is a module of its own so that it runs before any schema is built.
config({ jitless: true });
