// The functions that instrument.js adds calls to, in LLVM's text. Those named `__solver_…` are imports.

import { BuildError } from "../errors.js";

/** On Linux, no address below this can be used. Here it is the far end of the stack. */
export const NULL_PAGE_BYTES = 2 ** 16;

/** What the solver's own `main` is renamed to. */
export const MAIN = "@solver.main";

/** A global in address space 1 lies outside the memory, where no stray write can reach it. */
export const SUPPORT = `
@__solver_line = addrspace(1) global i32 0
@__solver_fuel = addrspace(1) global i32 0

declare void @__solver_turn(i32)
declare void @__solver_enter_loop(i32)
declare void @__solver_null_pointer(i32) cold noreturn

; Each turn of a loop burns fuel. Without fuel, the runtime hears of every turn and of every loop that is entered.
define internal void @solver.turn(i32 %line) {
  %fuel = load volatile i32, ptr addrspace(1) @__solver_fuel
  %isEmpty = icmp eq i32 %fuel, 0
  br i1 %isEmpty, label %report, label %burn
report:
  call void @__solver_turn(i32 %line)
  ret void
burn:
  %rest = sub i32 %fuel, 1
  store volatile i32 %rest, ptr addrspace(1) @__solver_fuel
  ret void
}

define internal void @solver.enter_loop(i32 %line) {
  %fuel = load volatile i32, ptr addrspace(1) @__solver_fuel
  %isEmpty = icmp eq i32 %fuel, 0
  br i1 %isEmpty, label %report, label %done
report:
  call void @__solver_enter_loop(i32 %line)
  ret void
done:
  ret void
}

define internal void @solver.check_pointer(ptr %pointer) {
  %address = ptrtoint ptr %pointer to i32
  %isNull = icmp ult i32 %address, ${NULL_PAGE_BYTES}
  br i1 %isNull, label %report, label %done
report:
  call void @__solver_null_pointer(i32 0)
  unreachable
done:
  ret void
}

; The libraries have no checks, but a write of theirs through a null pointer leaves a trace.
define internal void @solver.check_address_zero(i32 %line) {
  %content = load volatile i64, ptr null
  %isWritten = icmp ne i64 %content, 0
  br i1 %isWritten, label %report, label %done
report:
  call void @__solver_null_pointer(i32 %line)
  unreachable
done:
  ret void
}
`;

/**
 * Calls `main`, whatever it takes and returns. WASI itself knows only two of its forms.
 * @param {string} module
 */
export function entryPoint(module) {
  const main = /^define .*?(\w+) @solver\.main\((.*)\)/m.exec(module);
  if (!main) throw new BuildError("There is no function main.");
  const [, result, parameters] = main;
  const types = parameters.match(/\b(?:ptr|i\d+)\b/g) ?? [];
  const known = ["i32 %count", "ptr %arguments"];
  const values = types.map((type, index) =>
    known[index]?.startsWith(type) ? known[index] : `${type} zeroinitializer`,
  );
  const call = `call ${result} ${MAIN}(${values.join(", ")})`;
  const body = result === "i32" ? `%code = ${call}\n  ret i32 %code` : `${call}\n  ret i32 0`;
  return `define i32 @__main_argc_argv(i32 %count, ptr %arguments) {\n  ${body}\n}\n`;
}

/**
 * @param {string[]} globalSymbols the solver's global variables
 * @param {string} module
 */
export function recordingSupport(globalSymbols, module) {
  return `
@solver.globals = constant [${globalSymbols.length} x ptr] [${globalSymbols.map((symbol) => `ptr ${symbol}`).join(", ")}]

${/^declare .*@fflush\(/m.test(module) ? "" : "declare i32 @fflush(ptr)"}
declare void @__solver_call(i32, ptr)
declare void @__solver_return()
declare void @__solver_step(i32)
declare void @__solver_loop(i32)
declare void @__solver_declare(i32, ptr)
declare void @__solver_allocate(ptr, i32, i32)

; Output is flushed at each step, so that it appears with the line that wrote it.
define internal void @solver.step(i32 %site) {
  call i32 @fflush(ptr null)
  call void @__solver_step(i32 %site)
  ret void
}
`;
}
