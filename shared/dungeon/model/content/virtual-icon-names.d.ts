declare module 'virtual:icon-names' {
  /** Every name in game-icons. */
  const names: readonly string[];
  export default names;
}
