#include "languages.hpp"
#include "outplay/core/wording.hpp"

namespace outplay::cli {
namespace {

constexpr std::string_view typescript_harness = R"harness(const fs = require("fs");

class Deque {
  constructor(items = []) { this.items = new Map(items.entries()); this.first = 0; }
  static fromArray(items) { return new this(items); }
  size() { return this.items.size; }
  isEmpty() { return this.size() === 0; }
  front() { return this.items.get(this.first) ?? null; }
  back() { return this.items.get(this.first + this.size() - 1) ?? null; }
  pushBack(item) { this.items.set(this.first + this.size(), item); return this; }
  pushFront(item) { this.items.set(--this.first, item); return this; }
  popBack() { const item = this.back(); this.items.delete(this.first + this.size() - 1); return item; }
  popFront() { const item = this.front(); this.items.delete(this.first++); return item; }
  toArray() { return Array.from({ length: this.size() }, (_, i) => this.items.get(this.first + i)); }
  clear() { this.items.clear(); }
}
class Queue extends Deque {
  enqueue(item) { return this.pushBack(item); }
  push(item) { return this.pushBack(item); }
  dequeue() { return this.popFront(); }
  pop() { return this.popFront(); }
}
class PriorityQueue {
  constructor(compare) { this.compare = compare.compare ?? compare; this.heap = []; }
  static fromArray(items, order) { return items.reduce((queue, item) => queue.enqueue(item), new this(order)); }
  size() { return this.heap.length; }
  isEmpty() { return this.size() === 0; }
  front() { return this.heap[0] ?? null; }
  enqueue(item) {
    const heap = this.heap;
    let at = heap.length;
    for (; at > 0 && this.compare(item, heap[(at - 1) >> 1]) < 0; at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
    heap[at] = item;
    return this;
  }
  dequeue() {
    const heap = this.heap, top = this.front(), item = heap.pop();
    let at = 0;
    for (let child = 1; child < heap.length; at = child, child = 2 * at + 1) {
      if (child + 1 < heap.length && this.compare(heap[child + 1], heap[child]) < 0) child++;
      if (this.compare(heap[child], item) >= 0) break;
      heap[at] = heap[child];
    }
    if (heap.length > 0) heap[at] = item;
    return top;
  }
  push(item) { return this.enqueue(item); }
  pop() { return this.dequeue(); }
  toArray() { return [...this.heap].sort(this.compare); }
  clear() { this.heap = []; }
}
const ordered = (sign) => class extends PriorityQueue {
  constructor(key = (item) => item) { super(key.compare ?? ((a, b) => sign * ((key(a) > key(b)) - (key(a) < key(b))))); }
};
Object.assign(globalThis, { Deque, Queue, PriorityQueue, MinPriorityQueue: ordered(1), MaxPriorityQueue: ordered(-1) });
let lodash;
Object.defineProperty(globalThis, "_", {
  get: () => (lodash ??= require("module").createRequire(fs.readFileSync("origin", "utf8"))("lodash")),
});

process.on("uncaughtException", (error) => {
  if (error?.code === "MODULE_NOT_FOUND") {
    console.error(`${error.message.split("\n")[0]}. Install it with npm, in the solution's folder.`);
    process.exit(@LACKS_PACKAGE@);
  }
  const line = /solution\.ts:(\d+)/.exec(error?.stack ?? "");
  console.error(`${line ? `line ${line[1]}: ` : ""}${error}`);
  process.exit(1);
});

// Numbers are parsed as marked strings, since one of them may be too large for any but a bigint.
const takesBigint = [@TAKES_BIGINT@];
const revived = (value, number) =>
  Array.isArray(value) ? value.map((item) => revived(item, number)) : value[0] === "\0" ? number(value.slice(1)) : value;
const shown = (value) =>
  Array.isArray(value) && value.length === 2 && Array.isArray(value[1]) ? `${value[0]} [${value[1].join(", ")}]` : String(value);
const { outplayCall } = require("./solution.js");
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const marked = line.replace(/"(?:\\.|[^"\\])*"|(-?\d+)/g, (all, digits) => (digits ? `"\\u0000${digits}"` : all));
  const given = JSON.parse(marked).map((value, i) => revived(value, takesBigint[i] ? BigInt : Number));
  console.log("\n@outplay " + shown(outplayCall(given)).replaceAll("\n", " "));
});
)harness";

constexpr std::string_view typescript_globals =
    R"harness(declare var _: any, require: any, process: any, module: any;
declare class Deque<T = any> { constructor(...given: any[]); static fromArray: any; [member: string]: any }
declare class Queue<T = any> extends Deque<T> {}
declare class PriorityQueue<T = any> extends Deque<T> {}
declare class MinPriorityQueue<T = any> extends Deque<T> {}
declare class MaxPriorityQueue<T = any> extends Deque<T> {}
)harness";

// With an export the code is a module, whose names may hide the globals.
constexpr std::string_view typescript_solution = R"harness(@CODE@
;export const outplayCall = (outplayGiven: any[]) => (@CALLEE@ as any)(...outplayGiven);
)harness";

Texts typescript_files(const Submission& it) {
  const Function& function = it.function;
  std::string takes_bigint;
  for (const Parameter& parameter : function.parameters)
    takes_bigint += Tokens(parameter.text, Syntax::typescript).has("bigint") ? "true," : "false,";
  const std::string callee =
      function.owner.empty()
          ? function.name
          : fmt::format(R"(("{1}" in {0} ? {0} as any : new ({0} as any)()).{1})", function.owner,
                        function.name);
  return {{"solution.ts", filled(typescript_solution, {{"CODE", it.code}, {"CALLEE", callee}})},
          {"globals.d.ts", std::string(typescript_globals)},
          {"harness.js",
           filled(typescript_harness, {{"TAKES_BIGINT", takes_bigint},
                                       {"LACKS_PACKAGE", std::to_string(lacks_package)}})}};
}

}  // namespace

Language typescript_language() {
  return {"TypeScript", ".ts", Syntax::typescript, "tsc", typescript_files,
          "tsc --target es2022 --lib esnext,dom --module commonjs --strict false --skipLibCheck "
          "--inlineSourceMap globals.d.ts solution.ts",
          // Seven eighths of the stack, which leaves room to report that it is full.
          "node --enable-source-maps --stack-size=$(($(ulimit -s) * 7 / 8)) harness.js"};
}

}  // namespace outplay::cli
