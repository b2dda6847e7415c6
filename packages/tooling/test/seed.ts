import fc from "fast-check";

// Every property test runs on the same inputs each time. FUZZ_SEED tries others.
fc.configureGlobal({ seed: Number(process.env.FUZZ_SEED ?? 2026) });
