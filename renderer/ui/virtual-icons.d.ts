declare module 'virtual:icons' {
  const paths: Record<string, string[]>;
  export default paths;
}

declare module 'virtual:first-icons' {
  const paths: Record<string, string[]>;
  export default paths;
}
