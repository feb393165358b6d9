// The coach's worker.

import { expose } from "comlink";
import { reportProgress } from "../in-worker.js";
import { EngineRunner } from "./engine-runner.js";

// A review's first moment travels as progress does, so that it never arrives after the review.
expose(new EngineRunner(/** @type {(progress: unknown, id: number) => unknown} */ (reportProgress)));
