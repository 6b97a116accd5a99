/** A module and all that it imports, bundled into one script (see scripts/lib/bundles.js). */
declare module '*?program' {
  const source: string;
  export default source;
}
