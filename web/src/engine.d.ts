/** What Emscripten makes of engine/exports.cpp. */
declare module "#engines/*.js" {
  export interface Exports {
    HEAPU8: Uint8Array;
    _field_name(): number;
    _set_field(size: number): number;
    _run_request(): number;
    _reply_size(): number;
    _table_values(): number;
    _table_size(): number;
  }

  export default function start(options: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      ready: (instance: WebAssembly.Instance) => void,
    ): object;
    onProgress(unit: string, done: number, total: number): void;
  }): Promise<Exports>;
}
