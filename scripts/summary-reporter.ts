import type { Reporter, TestModule } from "vitest/node";

/** Ends a run with `N passed, N failed`. A test that did not run counts as failed. */
export default class SummaryReporter implements Reporter {
  onTestRunEnd(modules: readonly TestModule[], unhandledErrors: readonly unknown[]): void {
    const states = modules.flatMap((module) =>
      Array.from(module.children.allTests(), (test) => test.result().state),
    );
    const passed = states.filter((state) => state === "passed").length;
    const brokenFiles = modules.filter((module) => module.errors().length > 0).length;
    const failed = states.length - passed + brokenFiles + unhandledErrors.length;
    // Other reporters may still be printing.
    process.once("exit", () => console.log(`${passed} passed, ${failed} failed`));
  }
}
