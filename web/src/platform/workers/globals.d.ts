/** Every file of this version. The build defines it at the top of the service worker. */
declare const PRECACHE: { url: string; integrity: string; revision: string | null }[];

declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: NonNullable<Parameters<typeof import("pyodide").loadPyodide>[0]>["createPyodideModule"];
  export default createPyodideModule;
}
