// The project's scripts are plain JavaScript.
declare module '*/scripts/lib/display.js' {
  export function ensureDisplay(): Promise<() => void>;
}

declare module '*/scripts/lib/paths.js' {
  export const ROOT: string;
  export const DIST: string;
}

declare module '*/scripts/lib/runtime.js' {
  export const SANDBOX_FLAGS: string[];
  export function ensureElectron(): Promise<string>;
  export function windowedEnvironment(): Record<string, string>;
}
