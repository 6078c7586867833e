/** Every file of this version. The build defines it at the top of the service worker. */
declare const PRECACHE: { url: string; integrity: string; revision: string | null }[];

// Parts of Pyodide that its own declarations leave out.
type SnapshotOptions = { _makeSnapshot?: boolean; _loadSnapshot?: Promise<ArrayBuffer> };
type Growable = { growMemory(bytes: number): void };

declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default createPyodideModule;
}
