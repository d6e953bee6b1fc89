// Node's libraries for browsers expect a `process` as they start, and keep it. Its ticks are those of the current run.

// @ts-expect-error: it has no types
import process from "process";

process.nextTick = (/** @type {unknown[]} */ ...values) => Reflect.get(globalThis, "process").nextTick(...values);
Object.assign(globalThis, { process });
