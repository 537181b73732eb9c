/** Runs the engine, one request at a time. */

import first, { type Exports } from "#engines/first.js";
import whole from "#engines/whole.js";
import type { Fault, FromWorker, Request, Table, ToWorker } from "./protocol";

let engine: Promise<Exports> | undefined;

function send(message: FromWorker, transfer: Transferable[] = []): void {
  self.postMessage(message, { transfer });
}

function load({ program, isWhole }: ToWorker): Promise<Exports> {
  const start = isWhole ? whole : first;
  return new Promise((resolve, reject) => {
    start({
      instantiateWasm(imports, ready) {
        WebAssembly.instantiate(program, imports).then(ready, reject);
        return {};
      },
      onProgress: (unit, done, total) => send({ progress: { unit, done, total } }),
    }).then(resolve, reject);
  });
}

function run(exports: Exports, request: Request): void {
  const encoder = new TextEncoder();
  for (const [name, value] of Object.entries(request)) {
    if (value === undefined) continue;
    const bytes = encoder.encode(String(value));
    exports.HEAPU8.set(encoder.encode(`${name}\0`), exports._field_name());
    // This may grow the memory, and so replace HEAPU8.
    const room = exports._set_field(bytes.length);
    exports.HEAPU8.set(bytes, room);
  }
  const at = exports._run_request();
  const text = new TextDecoder().decode(exports.HEAPU8.subarray(at, at + exports._reply_size()));
  const reply = JSON.parse(text) as Table | { error: Fault };
  if ("error" in reply) return send(reply);
  if (request.command !== "table") return send({ reply });
  const { buffer } = exports.HEAPU8;
  reply.values = new Float64Array(buffer, exports._table_values(), exports._table_size()).slice();
  send({ reply }, [reply.values.buffer]);
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  engine ??= load(data);
  engine
    .then((exports) => run(exports, data.request))
    .catch((error: unknown) => {
      const message = `The engine stopped, most likely for lack of memory (${String(error)}). Use a smaller position.`;
      send({ error: { kind: "budget", message } });
    });
};
