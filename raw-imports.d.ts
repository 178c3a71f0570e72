/** A file's text, embedded when the program is bundled. */
declare module "*?raw" {
  const text: string;
  export default text;
}

/** The published package's version, set when the program is bundled. */
declare const REFLEXION_VERSION: string;
